import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../../i18n/translate.ts';
import type { RatingChange } from '../../../protocol/ratings.ts';
import { fetchAnswer, RatingMove } from '../../components/parts.tsx';
import { useRoom } from '../context/context.ts';

/** On the result panel: how the match moved ratings, and the way to the boards that it counted for. */
export function RatingChanges(): ReactNode {
  const { scene, state, game } = useRoom();
  const { id, rated, staged } = scene.table;
  const counts = scene.room.host === 'server' && !staged;
  const [changes, setChanges] = useState<RatingChange[]>([]);
  const asks = counts && rated && state.link === 'live';
  useEffect(() => {
    // If the server has gone, this is asked again when the room reconnects.
    if (asks) fetchAnswer<RatingChange[]>(`/api/tables/${id}/ratings`).then(setChanges, () => undefined);
  }, [asks, id]);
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
