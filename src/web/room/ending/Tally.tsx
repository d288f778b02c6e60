import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { useRoom } from '../context/context.ts';

import './ending.css';

/** Each person's wins in this room, the most first. */
export function Tally(): ReactNode {
  const winners = useRoom().scene.room.people.filter(({ wins }) => wins > 0);
  if (winners.length === 0) return null;
  return (
    <p className="tally">
      <span>{t('ending.winsTonight')}</span>
      {winners
        .toSorted((a, b) => b.wins - a.wins)
        .map(({ id, name, wins }) => (
          <span key={id}>
            <bdi>{name}</bdi> <b>{wins}</b>
          </span>
        ))}
    </p>
  );
}
