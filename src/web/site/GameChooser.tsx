import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { Dialog } from '../../kit/index.ts';
import { Cover, GameFacts } from './GameFacts.tsx';
import './game-chooser.css';

interface GameChooserProps {
  title: string;
  games: readonly GameInfo[];
  /** Resolves to whether the dialog has done its job. */
  onPick(game: GameInfo): Promise<boolean>;
  onClose(): void;
}

export function GameChooser({ title, games, onPick, onClose }: GameChooserProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="th-stack">
        {games.map((game) => (
          <button
            key={game.id}
            type="button"
            className="game-pick"
            onClick={async () => (await onPick(game)) && onClose()}
          >
            <Cover game={game.id} />
            <span>
              <b>{game.name}</b>
              <GameFacts game={game} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
