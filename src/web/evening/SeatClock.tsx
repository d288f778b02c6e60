import { type ReactNode, useEffect, useReducer } from 'react';
import type { Seat } from '../../engine/game.ts';
import { classes, Icon } from '../../kit/index.ts';
import { useRoom } from '../room/context.ts';
import { timeLeftText } from './time-left.ts';
import './evening.css';

const TICK_MS = 500;
const URGENT_MS = 10_000;

function Countdown({ deadline }: { deadline: number }): ReactNode {
  const { connection, scene } = useRoom();
  const { pausedAt } = scene.table;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const left = deadline - (pausedAt ?? connection.now());
  return (
    <span className={classes('seat-clock', left < URGENT_MS && 'is-urgent')} role="timer">
      <Icon name={pausedAt === null ? 'clock' : 'pause'} />
      {timeLeftText(left)}
    </span>
  );
}

/** A seat's clock, while it runs. */
export function SeatClock({ seat }: { seat: Seat }): ReactNode {
  const { table, deadlines, play } = useRoom().scene;
  const deadline = deadlines.find((running) => running.seat === seat);
  // A window of a few seconds is a beat of the game, not a clock.
  const isBeat =
    table.settings.clock.kind !== 'days' && play?.waiting.some((open) => open.seat === seat && open.window);
  return deadline && !isBeat ? <Countdown deadline={deadline.at} /> : null;
}
