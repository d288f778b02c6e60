import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../../i18n/translate.ts';
import type { RatingChange } from '../../../protocol/ratings.ts';
import { OPTIONAL } from '../../api/query.ts';
import { routeQuery } from '../../api/routes.ts';
import { RatingMove } from '../../components/Rating.tsx';
import { useRoom } from '../context/context.ts';

/** On the result panel: how the match moved ratings, and a link to its leaderboard. */
export function RatingChanges(): ReactNode {
  const { scene, state, game } = useRoom();
  const { id, rated, staged } = scene.table;
  const counts = scene.room.host === 'server' && !staged;
  // If the server has gone, this is fetched again when the room reconnects.
  const enabled = counts && rated && state.link === 'live';
  const query = routeQuery('GET /api/tables/:id/ratings', { params: { id } });
  const changes = useQuery({ ...query, ...OPTIONAL, enabled }).data ?? [];
  if (!counts || !(rated || game.points)) return null;

  const mine = ({ person }: RatingChange): number => Number(person === scene.you?.id);
  const withBots = scene.table.seats.some(({ bot }) => bot !== null);
  return (
    <p className="standings">
      {changes
        .toSorted((a, b) => mine(b) - mine(a))
        .map((change) => (
          <span key={change.person}>
            <bdi>{change.name}</bdi> <RatingMove {...change} />
          </span>
        ))}
      {rated ? (
        <Link href={`/leaderboard/${game.id}`}>{t('ending.leaderboard')}</Link>
      ) : (
        <Link href={`/scores/${game.id}${withBots ? '?bots' : ''}`}>{t('ending.highScores')}</Link>
      )}
    </p>
  );
}
