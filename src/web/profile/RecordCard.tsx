import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import type { GameRecord, Tally } from '../../protocol/ratings.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Rating } from '../components/Rating.tsx';

/** One game on a profile: the rating and its trend, and the results with people and with bots. */
export function RecordCard({ record, name }: { record: GameRecord; name: string }): ReactNode {
  const { game, rating, withPeople, withBots } = record;
  return (
    <article className="panel record" aria-label={name}>
      <div className="record-head">
        <Cover game={game} />
        <h2>
          <Link href={`/leaderboard/${game}`} className="player-link">
            {name}
          </Link>
        </h2>
      </div>
      {rating ? (
        <div className="record-rating">
          <p>
            <Rating {...rating} />
            <span className="th-hint">
              {t('profile.ratingSummary', {
                provisional: rating.provisional,
                best: rating.best,
                matches: rating.matches,
              })}
            </span>
          </p>
          <Trend ratings={rating.trend} />
        </div>
      ) : (
        <p className="th-hint">{t('profile.noRating')}</p>
      )}
      <Results title={t('profile.withPeople')} tally={withPeople} />
      <Results title={t('profile.withBots')} tally={withBots} />
    </article>
  );
}

function Trend({ ratings }: { ratings: readonly number[] }): ReactNode {
  const [low, high] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const points = ratings.map((rating, index) => [
    4 + (112 * index) / (ratings.length - 1),
    40 - (36 * (rating - low)) / (high - low),
  ]);
  const [x, y] = points[points.length - 1];
  return (
    <svg
      viewBox="0 0 120 44"
      role="img"
      aria-label={t('profile.trend', { first: ratings[0], last: ratings[ratings.length - 1] })}
    >
      <polygon points={`4,44 ${points.join(' ')} ${x},44`} />
      <polyline points={points.join(' ')} />
      <circle cx={x} cy={y} r="2.5" />
    </svg>
  );
}

function Results({ title, tally }: { title: string; tally: Tally }): ReactNode {
  const { played, won, drawn, left, points } = tally;
  if (played === 0 && points === 0) return null;
  const lost = played - won - drawn;
  const facts = [
    played > 0 && t('profile.won', { won }),
    drawn > 0 && t('profile.drawn', { drawn }),
    played > 0 && t('profile.lost', { lost, left }),
    points > 0 && t('profile.points', { points }),
  ];
  return (
    <div className="record-results">
      <b>{title}</b>
      {played > 0 && <span>{t('profile.winRate', { share: won / played })}</span>}
      <span className="record-bar" aria-hidden>
        <i style={{ flexGrow: won }} />
        <i style={{ flexGrow: drawn }} />
        <i style={{ flexGrow: lost }} />
      </span>
      <p className="th-hint">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
