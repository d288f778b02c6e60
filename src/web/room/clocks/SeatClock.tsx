import { type ReactNode, useEffect } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { classes, Icon, playSound } from '../../../kit/index.ts';
import { useTicking } from '../../lib/ticking.ts';
import { timeLeftText } from '../../lib/time-left.ts';
import { useRoom } from '../context/context.ts';

import './clocks.css';
import '../../game-screen/seat-clock.css';

const TICK_MS = 500;
const URGENT_MS = 10_000;

function Countdown({ deadline, mine }: { deadline: number; mine: boolean }): ReactNode {
  const { connection, scene } = useRoom();
  const { pausedAt } = scene.table;
  useTicking(TICK_MS);
  const left = deadline - (pausedAt ?? connection.now());
  const urgent = left < URGENT_MS;
  useEffect(() => {
    if (urgent && mine) playSound('hurry');
  }, [urgent, mine]);
  return (
    <span className={classes('seat-clock', urgent && 'is-urgent')} role="timer">
      <Icon name={pausedAt === null ? 'clock' : 'pause'} />
      {timeLeftText(left)}
    </span>
  );
}

/** A seat's clock, while it runs. */
export function SeatClock({ seat }: { seat: Seat }): ReactNode {
  const { table, deadlines, play, seat: mySeat } = useRoom().scene;
  const deadline = deadlines.find((running) => running.seat === seat);
  // A reaction window lasts a few seconds, and shows no countdown.
  const isWindow =
    table.settings.clock.kind !== 'days' && play?.waiting.some((open) => open.seat === seat && open.window);
  if (deadline && !isWindow) return <Countdown deadline={deadline.at} mine={seat === mySeat} />;
  return table.settings.clock.kind !== 'none' && table.status === 'playing' && <span className="seat-clock-place" />;
}
