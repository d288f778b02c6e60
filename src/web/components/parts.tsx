// Small parts that the hall's pages share.
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameInfo } from '../../engine/game.ts';
import { classes } from '../../kit/classes.ts';
import type { SeatedPlayer } from '../../protocol/lobby.ts';
import type { RatingMovement } from '../../protocol/ratings.ts';
import { client } from '../api/session.ts';
import './parts.css';

export const fetchAnswer = <Answer,>(path: string): Promise<Answer> => client.request('GET', path);

/** A site may have dropped a game that people once played. */
export const nameOfGame = (games: readonly GameInfo[], id: string): string =>
  games.find((game) => game.id === id)?.name ?? id;

export function PlayerLink({ person, name, tag }: SeatedPlayer): ReactNode {
  if (person === null)
    return (
      <span>
        {name} <span className="th-mark">bot</span>
      </span>
    );
  return (
    <span>
      <Link href={`/players/${person}`} className="player-link">
        <bdi>{name}</bdi>
      </Link>
      {tag && <span className="player-tag"> {tag}</span>}
    </span>
  );
}

export function Sitters({ sitters }: { sitters: readonly SeatedPlayer[] }): ReactNode {
  return sitters.map((sitter, index) => (
    <Fragment key={sitter.person ?? sitter.name}>
      {index > 0 && ', '}
      <PlayerLink {...sitter} />
    </Fragment>
  ));
}

export function Rating({ value, provisional }: { value: number; provisional: boolean }): ReactNode {
  return (
    <span className="rating">
      {value}
      {provisional && (
        <>
          <span className="rating-doubt" aria-hidden>
            ?
          </span>
          <span className="th-unseen"> provisional</span>
        </>
      )}
    </span>
  );
}

export function RatingMove({ before, after, provisional }: RatingMovement): ReactNode {
  const gain = after - before;
  const sign = gain > 0 ? '+' : gain < 0 ? '−' : '±';
  return (
    <span className="rating-move">
      <Rating value={after} provisional={provisional} />{' '}
      <b className={classes(gain > 0 && 'is-up', gain < 0 && 'is-down')}>
        {sign}
        {Math.abs(gain)}
      </b>
    </span>
  );
}
