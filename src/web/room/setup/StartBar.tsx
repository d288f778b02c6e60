import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import type { Scene } from '../../../protocol/scene.ts';
import { isolated, listOfNames } from '../../lib/names.ts';
import { clockAndRatingText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { useSeatRequest } from '../context/seat-request.ts';
import { TakeOver } from '../people/TakeOver.tsx';
import { withoutSeat } from './Seats.tsx';

/** Why the match cannot start yet, if it cannot. */
function startBlocker({ table, room }: Scene): string | false {
  const empty = table.seats.filter((seat) => seat.free).length;
  if (empty > 0) return t('setup.needsPlayers', { count: empty });
  const unasked = room.people.filter(({ id }) => table.awaitsConsent.includes(id)).map(({ name }) => name);
  return unasked.length > 0 && t('setup.awaitsConsent', { players: listOfNames(unasked) });
}

function readiness(scene: Scene, isOwner: boolean): string {
  const owner = scene.room.people.find(({ id }) => id === scene.room.owner);
  if (!isOwner) return owner ? t('setup.awaitsOwner', { owner: isolated(owner.name) }) : t('setup.noOwner');
  const unseated = withoutSeat(scene).length;
  return unseated > 0 ? t('setup.readyButUnseated', { count: unseated }) : t('setup.everybodyIsSeated');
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
          {t('setup.willBeRated')}
          <span className="th-hint">{clockAndRatingText(table.settings, true)}</span>
        </p>
        {seat !== null && <Button onClick={() => send({ type: 'clearSeat', seat })}>{t('setup.leaveMySeat')}</Button>}
        <Button tone="primary" onClick={() => (mustAgree ? send({ type: 'consent' }) : requestSeat({ type: 'sit' }))}>
          {t('setup.playRated')}
        </Button>
      </div>
    );

  const start = async (): Promise<void> => {
    setSending(true);
    await send({ type: 'start' });
    setSending(false);
  };
  const missing = startBlocker(scene);
  return (
    <div className="start-bar">
      <p role="status">
        {starting ? t('setup.shuffling') : missing || readiness(scene, isOwner)}
        {staged && <span className="th-hint">{t('table.staged')}</span>}
      </p>
      {isOwner && (
        <Button tone="primary" size="large" unavailable={missing} busy={sending || starting} onClick={start}>
          {t('setup.startGame')}
        </Button>
      )}
      <TakeOver />
    </div>
  );
}
