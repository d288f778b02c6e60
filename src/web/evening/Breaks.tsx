import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import { Button, Dialog } from '../../kit/index.ts';
import { useRoom } from '../room/context.ts';

/** Pausing, more time, and a bot for whoever is away. */
export function Breaks({ seat }: { seat: Seat }): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const { table, deadlines, room, you } = scene;
  const paused = table.pausedAt !== null;
  const timed =
    table.settings.clock.kind === 'none' ? [] : deadlines.filter((running) => !table.rated || running.seat !== seat);
  const absent = table.seats.flatMap(({ away, bot }, other) => (away && !bot ? [other] : []));
  const ownerAway = room.people.some(({ id, present }) => id === room.owner && !present);
  return (
    <div className="th-stack">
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
      {ownerAway && you && (
        <Button icon="crown" onClick={() => send({ type: 'passRoom', person: you.id })}>
          Run the room while its owner is away
        </Button>
      )}
    </div>
  );
}

/** The ways out of a running match. What cannot be undone is explained first. */
export function Leaving({ seat }: { seat: Seat }): ReactNode {
  const { scene, send } = useRoom();
  const { seats, votesToEnd, rated } = scene.table;
  const [asked, setAsked] = useState<'resign' | 'giveUpSeat' | null>(null);
  const voted = votesToEnd.includes(seat);
  const deed = asked === 'resign' ? 'Resign' : 'Give up my seat';
  const confirm = async (type: 'resign' | 'giveUpSeat'): Promise<void> => {
    if (await send({ type })) setAsked(null);
  };
  return (
    <div className="th-stack">
      <p className="th-hint">
        You can simply close the page: your seat waits for you. If all players agree to end the game, nobody wins.
      </p>
      <Button selected={voted} onClick={() => send({ type: 'voteToEnd', agree: !voted })}>
        Vote to end the game
      </Button>
      <Button onClick={() => setAsked('giveUpSeat')}>Give up my seat…</Button>
      {seats.length === 2 && <Button onClick={() => setAsked('resign')}>Resign…</Button>}
      {asked && (
        <Dialog
          title={`${deed}?`}
          onClose={() => setAsked(null)}
          footer={
            <>
              <Button onClick={() => setAsked(null)}>Keep playing</Button>
              <Button tone="danger" onClick={() => confirm(asked)}>
                {deed}
              </Button>
            </>
          }
        >
          <p>
            {asked === 'resign'
              ? 'The game ends, and your opponent wins.'
              : 'A bot or a substitute plays on, and you cannot sit at this table again.'}{' '}
            {rated ? 'This game is rated, so it counts as a loss.' : 'No rating changes.'}
          </p>
        </Dialog>
      )}
    </div>
  );
}
