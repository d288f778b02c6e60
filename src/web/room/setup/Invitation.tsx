import type { ReactNode } from 'react';
import { Button } from '../../../kit/index.ts';
import { Cover, GameFacts } from '../../components/GameFacts.tsx';
import { NameForm } from '../../components/NameForm.tsx';
import { Page } from '../../components/Page.tsx';
import { termsText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { sendOnceNamed } from '../context/taking-a-seat.ts';
import { Custody } from '../invite/HostedBy.tsx';

/** What a stranger sees on following a room's link. */
export function Invitation({ onWatch }: { onWatch(): void }): ReactNode {
  const { scene, game } = useRoom();
  const owner = scene.room.people.find(({ id }) => id === scene.room.owner);
  const { table } = scene;
  const hasRoom = table.seats.some((seat) => seat.free);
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
          {!hasRoom && <p>Every seat is taken just now. Come in, and you can have the next free one.</p>}
          {table.rated && <p>{termsText(table.settings, true)}</p>}
          <NameForm
            action={hasRoom ? 'Take a seat' : 'Come in'}
            onDone={() => hasRoom && table.rated && sendOnceNamed(table, { type: 'sit' })}
          />
          <Button tone="quiet" onClick={onWatch}>
            Just watch
          </Button>
        </div>
      </div>
    </Page>
  );
}
