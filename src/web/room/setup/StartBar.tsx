import { type ReactNode, useState } from 'react';
import { counted } from '../../../i18n/phrase.ts';
import { Button } from '../../../kit/index.ts';
import type { Scene } from '../../../protocol/scene.ts';
import { isolated, listOfNames } from '../../lib/names.ts';
import { termsText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { useSeatRequest } from '../context/taking-a-seat.ts';
import { TakeOver } from '../people/TakeOver.tsx';
import { withoutSeat } from './Seats.tsx';

/** Why the match cannot start yet, if it cannot. */
function obstacle({ table, room }: Scene): string | false {
  const empty = table.seats.filter((seat) => seat.free).length;
  if (empty > 0) return `Needs ${counted(empty, 'more player or bot', 'more players or bots')}`;
  const unasked = room.people.filter(({ id }) => table.awaitsConsent.includes(id)).map(({ name }) => name);
  return unasked.length > 0 && `Waiting for ${listOfNames(unasked)} to agree to a rated match`;
}

function readiness(scene: Scene, isOwner: boolean): string {
  const owner = scene.room.people.find(({ id }) => id === scene.room.owner);
  if (!isOwner) return owner ? `Waiting for ${isolated(owner.name)} to start` : 'This room has no owner';
  const unseated = withoutSeat(scene).length;
  return unseated > 0 ? `Ready, but ${counted(unseated, 'person has', 'people have')} no seat` : 'Everybody is seated';
}

/** What the table waits for, and this person's part in it: to agree to a rated match, or to start. */
export function StartBar(): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const requestSeat = useSeatRequest();
  const [sending, setSending] = useState(false);
  const { table, seat, you } = scene;
  const { starting, staged } = table;

  const mustAgree = you !== null && table.awaitsConsent.includes(you.id);
  const maySit = table.rated && !isOwner && seat === null && table.seats.some(({ free }) => free);
  if (mustAgree || maySit)
    return (
      <div className="start-bar is-asking">
        <p role="status">
          This match will be rated
          <span className="th-hint">{termsText(table.settings, true)}</span>
        </p>
        {seat !== null && <Button onClick={() => send({ type: 'clearSeat', seat })}>Leave my seat</Button>}
        <Button tone="primary" onClick={() => (mustAgree ? send({ type: 'consent' }) : requestSeat({ type: 'sit' }))}>
          Play rated
        </Button>
      </div>
    );

  const start = async (): Promise<void> => {
    setSending(true);
    await send({ type: 'start' });
    setSending(false);
  };
  const missing = obstacle(scene);
  return (
    <div className="start-bar">
      <p role="status">
        {starting ? 'Shuffling…' : missing || readiness(scene, isOwner)}
        {staged && <span className="th-hint">Staged: its chance or position was fixed in advance.</span>}
      </p>
      {isOwner && (
        <Button tone="primary" size="large" unavailable={missing} busy={sending || starting} onClick={start}>
          Start game
        </Button>
      )}
      <TakeOver />
    </div>
  );
}
