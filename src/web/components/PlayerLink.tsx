import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { currentLocale, t } from '../../i18n/translate.ts';
import type { SeatedPlayer } from '../../protocol/lobby.ts';
import './player-link.css';

export function PlayerLink({ person, name, tag }: SeatedPlayer): ReactNode {
  if (person === null)
    return (
      <span>
        {name} <span className="th-mark">{t('site.bot')}</span>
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

export function PlayerList({ players }: { players: readonly SeatedPlayer[] }): ReactNode {
  const parts = new Intl.ListFormat(currentLocale(), { type: 'unit' }).formatToParts(Object.keys(players));
  const draw = ({ type, value }: (typeof parts)[number]): ReactNode =>
    type === 'element' ? <PlayerLink key={value} {...players[Number(value)]} /> : value;
  return parts.map(draw);
}
