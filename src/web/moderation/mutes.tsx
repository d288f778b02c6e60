import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { isRelayCode } from '../../protocol/relay-code.ts';
import type { ChatLine, Person } from '../../protocol/scene.ts';
import { OPTIONAL } from '../api/query.ts';
import { call, routeQuery } from '../api/routes.ts';
import { refreshCurrentUser, useCurrentUser } from '../api/session.ts';
import { attempt } from '../components/Toasts.tsx';

const BANS_MS = 10_000;

/** The server takes the lines of banned people out of its own chats, but cannot read one that a browser hosts. */
function useBannedAmong(lines: readonly ChatLine[]): string[] {
  const hosted = isRelayCode(useParams().code?.toUpperCase() ?? '');
  const among = hosted ? [...new Set(lines.flatMap(({ person }) => person ?? []))].join() : '';
  const { data = [] } = useQuery({
    ...routeQuery('GET /api/bans', { query: { among } }),
    ...OPTIONAL,
    enabled: among !== '',
    refetchInterval: BANS_MS,
    refetchIntervalInBackground: true,
    placeholderData: keepPreviousData,
  });
  return data;
}

/** The lines that are not by somebody who is banned, or whom the visitor has muted. */
export function useUnmuted(lines: readonly ChatLine[]): ChatLine[] {
  const muted = useCurrentUser()?.muted ?? [];
  const banned = useBannedAmong(lines);
  return lines.filter(({ person }) => !banned.includes(person ?? '') && !muted.some(({ id }) => id === person));
}

export function MuteButton({ person }: { person: Person }): ReactNode {
  const muted = useCurrentUser()?.muted.some(({ id }) => id === person.id);
  const toggle = (): Promise<void> =>
    call(muted ? 'DELETE /api/account/mutes/:person' : 'PUT /api/account/mutes/:person', {
      params: { person: person.id },
    }).then(refreshCurrentUser);
  return (
    <Button
      size="small"
      icon={muted ? 'sound' : 'muted'}
      aria-label={t(muted ? 'moderation.unmuteNamed' : 'moderation.muteNamed', { name: person.name })}
      onClick={() => attempt(toggle())}
    >
      {t(muted ? 'moderation.unmute' : 'moderation.mute')}
    </Button>
  );
}
