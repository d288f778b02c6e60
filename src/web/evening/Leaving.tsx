import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import { Button, Dialog } from '../../kit/index.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import { useRoom } from '../room/context.ts';

interface WayOut {
  deed: string;
  effect: string;
  command: CommandInput;
  isLoss: boolean;
}

const CALLING_OFF: WayOut = {
  deed: 'End the game',
  effect: 'The game ends here, and nobody wins.',
  command: { type: 'voteToEnd', agree: true },
  isLoss: false,
};
const GIVING_UP: WayOut = {
  deed: 'Give up my seat',
  effect: 'A bot or a substitute plays on, and you cannot sit at this table again.',
  command: { type: 'giveUpSeat' },
  isLoss: true,
};
const RESIGNING: WayOut = {
  deed: 'Resign',
  effect: 'The game ends, and your opponent wins.',
  command: { type: 'resign' },
  isLoss: true,
};

/** The ways out of a running match. What cannot be undone is explained first. */
export function Leaving({ seat }: { seat: Seat }): ReactNode {
  const { scene, send } = useRoom();
  const { seats, votesToEnd, rated, settings } = scene.table;
  const [asked, setAsked] = useState<WayOut | null>(null);
  const voted = votesToEnd.includes(seat);
  const alone = seats.every(({ bot }, other) => other === seat || bot !== null);
  const amongPeople = seats.some(({ person }, other) => other !== seat && person !== null);
  const ways = [alone && CALLING_OFF, amongPeople && GIVING_UP, seats.length === 2 && RESIGNING].filter((way) => !!way);
  const close = (): void => setAsked(null);
  return (
    <div className="th-stack">
      <p className="th-hint">
        If you close the page, your seat waits for you
        {settings.clock.kind === 'none' ? '.' : ', but your clock runs.'}
        {!alone && ' If all players vote to end the game, nobody wins.'}
      </p>
      {!alone && (
        <Button onClick={() => send({ type: 'voteToEnd', agree: !voted })}>
          {voted ? 'Take back my vote to end' : 'Vote to end the game'}
        </Button>
      )}
      {ways.map((way) => (
        <Button key={way.deed} onClick={() => setAsked(way)}>
          {way.deed}…
        </Button>
      ))}
      {asked && (
        <Dialog
          title={`${asked.deed}?`}
          onClose={close}
          footer={
            <>
              <Button onClick={close}>Keep playing</Button>
              <Button tone="danger" onClick={async () => (await send(asked.command)) && close()}>
                {asked.deed}
              </Button>
            </>
          }
        >
          <p>
            {asked.effect}{' '}
            {rated && asked.isLoss ? 'This game is rated, so it counts as a loss.' : 'Your rating stays as it is.'}
          </p>
        </Dialog>
      )}
    </div>
  );
}
