import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { plainText, t } from '../../i18n/translate.ts';
import { Icon } from '../../kit/controls/Icon.tsx';
import { coverOf } from '../api/games.ts';

const range = ({ min, max }: GameInfo['minutes']) => ({ min, max, exact: min === max });

export function GameFacts({ game }: { game: GameInfo }): ReactNode {
  return (
    <span className="game-facts">
      <span>
        <Icon name="person" /> {t('site.playerRange', range(game.seats))}
      </span>
      <span>
        <Icon name="clock" /> {t('site.minuteRange', range(game.minutes))}
      </span>
    </span>
  );
}

/** As a background, so that a game without a cover gets a plain one and not a broken picture. */
export function Cover({ game }: { game: string }): ReactNode {
  return <span className="cover" style={{ backgroundImage: `url("${coverOf(game)}")` }} />;
}

/** The heading of a page about one game. The children are its buttons. */
export function GameHeading({ game, children }: { game: GameInfo; children?: ReactNode }): ReactNode {
  return (
    <div className="game-heading">
      <Cover game={game.id} />
      <div>
        <h1>{game.name}</h1>
        <p>{plainText(game.tagline)}</p>
        <GameFacts game={game} />
      </div>
      <div className="th-row">{children}</div>
    </div>
  );
}
