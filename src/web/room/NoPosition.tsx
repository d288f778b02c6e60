import type { ReactNode } from 'react';
import { Page, Panel } from '../components/Page.tsx';
import { Chat } from './chat/Chat.tsx';
import { useRoom } from './context/context.ts';
import { Reconnecting } from './context/Reconnecting.tsx';
import { Leaving } from './leaving/Leaving.tsx';
import { RematchButton } from './rematch/Rematch.tsx';

export const NO_POSITION = 'The game cannot show this position just now.';

/** In place of the board while the game fails to make this viewer's view. The room still works. */
export function NoPosition(): ReactNode {
  const { scene, game, isOwner } = useRoom();
  const { seat, table } = scene;
  const finished = table.status === 'finished';
  return (
    <Page title={game.name} className="th-stack">
      <Reconnecting />
      <h1>{NO_POSITION}</h1>
      <p>{finished ? 'The match is over, and is saved.' : 'It is safe, and comes back with the next move.'}</p>
      {finished && (isOwner || seat !== null) && <RematchButton />}
      {seat !== null && !finished && (
        <Panel title="Leave or end the game">
          <Leaving seat={seat} />
        </Panel>
      )}
      <Panel title="Chat">
        <Chat />
      </Panel>
    </Page>
  );
}
