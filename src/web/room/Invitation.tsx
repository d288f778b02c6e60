import type { ReactNode } from 'react';
import { Button } from '../../kit/index.ts';
import { Custody } from '../device/hosted/Custody.tsx';
import { Cover, GameFacts } from '../site/GameFacts.tsx';
import { NameForm } from '../site/NameForm.tsx';
import { Page } from '../site/Page.tsx';
import { useRoom } from './context.ts';

/** What a stranger sees on following a room's link. */
export function Invitation({ onWatch }: { onWatch(): void }): ReactNode {
  const { scene, game } = useRoom();
  const owner = scene.room.people.find(({ id }) => id === scene.room.owner);
  const hasRoom = scene.table.seats.some((seat) => seat.free);
  return (
    <Page title={`Join ${game.name}`}>
      <div className="invitation">
        <Cover game={game.id} />
        <div className="th-stack">
          <h1>
            <bdi>{owner?.name ?? 'A friend'}</bdi> invites you to {game.name}
          </h1>
          <GameFacts game={game} />
          <Custody />
          {!hasRoom && <p>Every seat is taken just now. Come in, and the next free one is yours.</p>}
          <NameForm action={hasRoom ? 'Take a seat' : 'Come in'} />
          <Button tone="quiet" onClick={onWatch}>
            Just watch
          </Button>
        </div>
      </div>
    </Page>
  );
}
