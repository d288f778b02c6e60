import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import type { TablePicture } from '../../../protocol/scene.ts';
import { useRoom } from '../context/context.ts';
import { TakeOver } from '../people/TakeOver.tsx';

/** Whether to offer a bot for another's seat. With no clock, the host also waits some minutes, and says so. */
export function mayBeReplaced({ seats, settings, rated }: TablePicture, seat: Seat): boolean {
  const { away, bot, timeOuts } = seats[seat];
  return away && !bot && (settings.clock.kind === 'none' || (!rated && timeOuts > 0));
}

/** Pausing, more time, and a bot for whoever is away. */
export function PauseControls({ seat }: { seat: Seat }): ReactNode {
  const { scene, send } = useRoom();
  const { table, deadlines } = scene;
  const paused = table.pausedAt !== null;
  const timed =
    table.settings.clock.kind === 'none' ? [] : deadlines.filter((running) => !table.rated || running.seat !== seat);
  const absent = [...table.seats.keys()].filter((other) => mayBeReplaced(table, other));
  const { pausesLeft, giftsLeft } = table.seats[seat];
  return (
    <div className="th-stack">
      <p className="th-hint">
        {pausesLeft === null
          ? t('clocks.pauseHint')
          : t('clocks.ratedPauseHint', { pauses: pausesLeft, gifts: giftsLeft ?? 0 })}
      </p>
      <Button
        icon={paused ? 'play' : 'pause'}
        unavailable={!paused && pausesLeft === 0 && t('clocks.noPausesLeft')}
        onClick={() => send({ type: 'pause', paused: !paused })}
      >
        {paused ? t('clocks.resumeGame') : t('clocks.pauseClocksAndBots')}
      </Button>
      {timed.map(({ seat: other }) => (
        <Button
          key={other}
          icon="clock"
          unavailable={giftsLeft === 0 && t('clocks.noGiftsLeft')}
          onClick={() => send({ type: 'giveTime', seat: other })}
        >
          <span>{rich('clocks.giveTime', { player: { name: table.seats[other].name } })}</span>
        </Button>
      ))}
      {absent.map((other) => (
        <Button key={other} icon="bot" onClick={() => send({ type: 'standIn', seat: other })}>
          <span>{rich('clocks.botFor', { player: { name: table.seats[other].name } })}</span>
        </Button>
      ))}
      {!table.rated && !table.seats[seat].bot && (
        <Button icon="bot" onClick={() => send({ type: 'standIn', seat })}>
          {t('clocks.botForMe')}
        </Button>
      )}
      <TakeOver />
    </div>
  );
}
