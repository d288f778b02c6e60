import type { ReactNode } from 'react';
import { Dialog } from '../../kit/index.ts';
import { Cover, GameFacts } from '../site/GameFacts.tsx';
import { useRoom } from './context.ts';

interface GamePickerProps {
  title: string;
  onPick(game: string): Promise<boolean>;
  onClose(): void;
}

/** The games other than the one on the table. */
export function GamePicker({
  title,
  onPick,
  onClose,
}: GamePickerProps): ReactNode {
  const { games, game: current } = useRoom();
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="th-stack">
        {games
          .filter((game) => game !== current)
          .map((game) => (
            <button
              key={game.id}
              type="button"
              className="game-pick"
              onClick={async () => (await onPick(game.id)) && onClose()}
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
