import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import { Button } from '../../kit/index.ts';
import { useRoom } from '../room/context.ts';
import { TakeOver } from './TakeOver.tsx';

/** Pausing, more time, and a bot for whoever is away. */
export function Breaks({ seat }: { seat: Seat }): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const { table, deadlines } = scene;
  const paused = table.pausedAt !== null;
  const timed =
    table.settings.clock.kind === 'none' ? [] : deadlines.filter((running) => !table.rated || running.seat !== seat);
  const absent = table.seats.flatMap(({ away, bot }, other) => (away && !bot ? [other] : []));
  return (
    <div className="th-stack">
      <p className="th-hint">Every move is saved. A paused game waits for as long as you like, at the same link.</p>
      <Button icon={paused ? 'play' : 'pause'} onClick={() => send({ type: 'pause', paused: !paused })}>
        {paused ? 'Resume the game' : 'Pause clocks and bots'}
      </Button>
      {timed.map(({ seat: other }) => (
        <Button key={other} icon="clock" onClick={() => send({ type: 'giveTime', seat: other })}>
          <span>
            More time for <bdi>{table.seats[other].name}</bdi>
          </span>
        </Button>
      ))}
      {isOwner &&
        absent.map((other) => (
          <Button key={other} icon="bot" onClick={() => send({ type: 'standIn', seat: other })}>
            <span>
              Seat a bot for <bdi>{table.seats[other].name}</bdi>
            </span>
          </Button>
        ))}
      {!table.rated && !table.seats[seat].bot && (
        <Button icon="bot" onClick={() => send({ type: 'standIn', seat })}>
          Let a bot play for me a while
        </Button>
      )}
      <TakeOver />
    </div>
  );
}
