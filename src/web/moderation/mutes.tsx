import { type ReactNode, useEffect, useState } from 'react';
import { useParams } from 'wouter';
import { Button } from '../../kit/controls/Button.tsx';
import { isRelayCode } from '../../protocol/relay-code.ts';
import type { ChatLine, Person } from '../../protocol/scene.ts';
import { changeCurrentUser, client, useCurrentUser } from '../api/session.ts';
import { attempt } from '../components/Toasts.tsx';

const BANS_MS = 10_000;

/** The server takes the lines of banned people out of its own chats, but cannot read one that a browser hosts. */
function useBannedAmong(lines: readonly ChatLine[]): string[] {
  const hosted = isRelayCode(useParams().code?.toUpperCase() ?? '');
  const among = hosted ? [...new Set(lines.flatMap(({ person }) => person ?? []))].join() : '';
  const [banned, setBanned] = useState<string[]>([]);
  useEffect(() => {
    if (!among) return;
    const path = `/api/bans?${new URLSearchParams({ among })}`;
    const ask = (): void => void client.request<string[]>('GET', path).then(setBanned, () => undefined);
    ask();
    const timer = setInterval(ask, BANS_MS);
    return () => clearInterval(timer);
  }, [among]);
  return banned;
}

/** The lines that are not by somebody who is banned, or whom the visitor has muted. */
export function useUnmuted(lines: readonly ChatLine[]): ChatLine[] {
  const muted = useCurrentUser()?.muted ?? [];
  const banned = useBannedAmong(lines);
  return lines.filter(({ person }) => !banned.includes(person ?? '') && !muted.some(({ id }) => id === person));
}

export function MuteButton({ person }: { person: Person }): ReactNode {
  const muted = useCurrentUser()?.muted.some(({ id }) => id === person.id);
  const words = muted ? 'Unmute' : 'Mute';
  const path = `/api/account/mutes/${person.id}`;
  return (
    <Button
      size="small"
      icon={muted ? 'sound' : 'muted'}
      aria-label={`${words} ${person.name}`}
      onClick={() => attempt(changeCurrentUser(muted ? 'DELETE' : 'PUT', path))}
    >
      {words}
    </Button>
  );
}
