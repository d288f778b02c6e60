import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { socketTransport } from '../../client/socket-transport.ts';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { guestTransport } from '../../local-host/relay/guest-transport.ts';
import type { ViewSchemaOf } from '../../local-host/relay/host-message-validator.ts';
import type { ToGuest } from '../../protocol/relay.ts';
import { loadGameRules } from '../api/games.ts';
import { storageIfAllowed, useMe } from '../api/session.ts';
import { ErrorBoundary } from '../components/ErrorBoundary.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { messageOf, toast } from '../components/Toasts.tsx';
import { useLoaded } from '../lib/loading.ts';
import { Room } from '../room/Room.tsx';
import { GuestConnection } from './guest-connection.ts';
import { keepResult, keptResult } from './results.ts';

const viewSchemaOf: ViewSchemaOf = (id) =>
  loadGameRules(id).then(
    (game) => game.schemas.view,
    (error: unknown) => Promise.reject(new Refused('noSuchGame', messageOf(error))),
  );

const loadResult = async (key: string) => ({ kept: await keptResult(key) });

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
  const found = useLoaded(loadResult, key);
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
  return connection ? <Fenced connection={connection}>{children}</Fenced> : <Loading />;
}

/** Events and choices have no schema, so a board may still throw on them. It gets another try with each message. */
function Fenced({ connection, children }: { connection: GuestConnection; children?: ReactNode }): ReactNode {
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  const { showsKept } = connection;
  useEffect(() => {
    if (showsKept) toast(t('hosted.resultKept'));
  }, [showsKept]);
  if (!state.scene && state.problem?.code === 'hostAway')
    return <Notice title={t('hosted.waitingForHost')}>{state.problem.message}</Notice>;
  const fallback = (): ReactNode => <Notice title={t('hosted.cannotDraw')}>{t('hosted.cannotDrawText')}</Notice>;
  return (
    <ErrorBoundary retryOn={state} fallback={fallback}>
      <Room connection={connection}>{children}</Room>
    </ErrorBoundary>
  );
}
