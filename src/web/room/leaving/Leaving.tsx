import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { Button, Dialog } from '../../../kit/index.ts';
import { useRoom } from '../context/context.ts';
import { costOfClosingPage, playsAlone, waysOut } from './ways-out.ts';

/** The ways out of a running match. What cannot be undone is explained first. */
export function Leaving({ seat }: { seat: Seat }): ReactNode {
  const { scene, send } = useRoom();
  const { table } = scene;
  const [deed, setDeed] = useState<string | null>(null);
  const ways = waysOut(table, seat);
  // Looked up afresh: once the last player has moved, an open "Abort" must close, and not resign.
  const asked = ways.find((way) => way.deed === deed);
  const voted = table.votesToEnd.includes(seat);
  const alone = playsAlone(table, seat);
  const close = (): void => setDeed(null);
  return (
    <div className="th-stack">
      <p className="th-hint">
        {costOfClosingPage(table)}
        {!alone && ' If all players vote to end the game, nobody wins.'}
      </p>
      {!alone && (
        <Button onClick={() => send({ type: 'voteToEnd', agree: !voted })}>
          {voted ? 'Take back my vote to end' : 'Vote to end the game'}
        </Button>
      )}
      {ways.map((way) => (
        <Button key={way.deed} onClick={() => setDeed(way.deed)}>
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
          <p>{asked.effect}</p>
        </Dialog>
      )}
    </div>
  );
}
