import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { Dialog } from '../../kit/index.ts';
import { Cover, GameFacts } from './GameFacts.tsx';
import './game-chooser.css';

interface GameChooserProps {
  title: string;
  games: readonly GameInfo[];
  /** How many people are to play, so that games with too few seats can say so. */
  people?: number;
  /** Resolves to whether the dialog should close. */
  onPick(game: GameInfo): Promise<boolean>;
  onClose(): void;
}

export function GameChooser({ title, games, people = 0, onPick, onClose }: GameChooserProps): ReactNode {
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
              {game.seats.max < people && (
                <span className="th-mark">{t('site.wouldWatch', { count: people - game.seats.max })}</span>
              )}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
