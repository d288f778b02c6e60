import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { socketTransport } from '../../client/socket-transport.ts';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { guestTransport } from '../../local-host/relay/guest-transport.ts';
import type { ViewSchemaOf } from '../../local-host/relay/host-message-validator.ts';
import type { ToGuest } from '../../protocol/relay.ts';
import { loadGameRules } from '../api/games.ts';
import { localQuery } from '../api/query.ts';
import { useMe } from '../api/session.ts';
import { ErrorBoundary } from '../components/ErrorBoundary.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { messageOf, toast } from '../components/Toasts.tsx';
import { storageIfAllowed } from '../lib/storage.ts';
import { Room } from '../room/Room.tsx';
import { GuestConnection } from './guest-connection.ts';
import { keepResult, keptResult } from './saved-results.ts';

const viewSchemaOf: ViewSchemaOf = (id) =>
  loadGameRules(id).then(
    (game) => game.schemas.view,
    (error: unknown) => Promise.reject(new Refused('noSuchGame', messageOf(error))),
  );

interface GuestRoomProps {
  code: string;
  /** A TV's stage. The page then connects as nobody. */
  children?: ReactNode;
}

/** A room in somebody else's browser, reached through the relay. */
export default function GuestRoom({ code, children }: GuestRoomProps): ReactNode {
  const display = children !== undefined;
  const [connection, setConnection] = useState<GuestConnection | null>(null);
  const me = useMe();
  // Whoever uses this browser next must not see another's chat.
  const key = `${code} ${display ? '' : (me?.id ?? '')}`;
  const found = useQuery(localQuery(['hostedResult', key], async () => ({ kept: await keptResult(key) }))).data;
  useEffect(() => {
    if (!found) return;
    const relay = socketTransport<ToGuest>(`${location.origin.replace(/^http/, 'ws')}/api/relays/${code}/socket`);
    const opened = new GuestConnection(guestTransport(relay, { code, display, viewSchemaOf }), {
      keeper: storageIfAllowed(),
      kept: found.kept,
      keep: (result) => keepResult(key, result),
    });
    setConnection(opened);
    return () => opened.close();
  }, [code, display, key, found]);
  return connection ? <GuardedRoom connection={connection}>{children}</GuardedRoom> : <Loading />;
}

/** Events and choices have no schema, so a board may still throw on them. It gets another try with each message. */
function GuardedRoom({ connection, children }: { connection: GuestConnection; children?: ReactNode }): ReactNode {
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  const { showsKept } = connection;
  useEffect(() => {
    if (showsKept) toast(t('hosted.resultKept'));
  }, [showsKept]);
  if (!state.scene && state.problem?.code === 'hostAway')
    return <Notice title={t('hosted.waitingForHost')}>{Refused.from(state.problem).message}</Notice>;
  const fallback = (): ReactNode => <Notice title={t('hosted.cannotDraw')}>{t('hosted.cannotDrawText')}</Notice>;
  return (
    <ErrorBoundary retryOn={state} fallback={fallback}>
      <Room connection={connection}>{children}</Room>
    </ErrorBoundary>
  );
}
