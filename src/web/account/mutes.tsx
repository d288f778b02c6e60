import type { ReactNode } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import type { ChatLine, Person } from '../../protocol/scene.ts';
import { changeStanding, useStanding } from '../site/session.ts';
import { attempt } from '../site/Toasts.tsx';

/** The lines that are not by somebody whom the visitor has muted. */
export function useUnmuted(lines: readonly ChatLine[]): ChatLine[] {
  const muted = useStanding()?.muted ?? [];
  return lines.filter(({ person }) => !muted.some(({ id }) => id === person));
}

export function MuteButton({ person }: { person: Person }): ReactNode {
  const muted = useStanding()?.muted.some(({ id }) => id === person.id);
  const words = muted ? 'Unmute' : 'Mute';
  const path = `/api/account/mutes/${person.id}`;
  return (
    <Button
      size="small"
      icon={muted ? 'sound' : 'muted'}
      aria-label={`${words} ${person.name}`}
      onClick={() => attempt(changeStanding(muted ? 'DELETE' : 'PUT', path))}
    >
      {words}
    </Button>
  );
}
