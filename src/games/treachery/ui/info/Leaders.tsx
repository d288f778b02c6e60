import type { ReactNode } from 'react';
import { type Disc, type Faction, KWISATZ, KWISATZ_RULES, LEADERS_OF } from '../../data/index.ts';
import { leaderStatus } from '../../rules/helpers.ts';
import type { View } from '../../types/index.ts';
import { discName, LeaderDisc } from '../art/LeaderDisc.tsx';
import { useScreen } from '../context.ts';
import { t } from '../text.ts';

function whereabouts(view: View, leader: Disc): string {
  const { dead, deaths, tiedTo, captive } = leaderStatus(view, leader);
  if (dead) return deaths > 1 ? t('leaders.inTanksDeath', { deaths }) : t('leaders.inTanks');
  if (captive) return t('leaders.captive');
  if (leader === KWISATZ && view.atreidesLosses < KWISATZ_RULES.lossesNeeded)
    return t('leaders.ofLosses', { atreidesLosses: view.atreidesLosses, lossesNeeded: KWISATZ_RULES.lossesNeeded });
  return tiedTo ? t('leaders.in', { territory: t(`territory.${tiedTo}`) }) : t('leaders.ready');
}

/** A faction's leaders, and where each one is. */
export function LeaderRow({ faction }: { faction: Faction }): ReactNode {
  const { view } = useScreen();
  const leaders: Disc[] = [...LEADERS_OF[faction]];
  if (faction === 'atreides' && view.options.advanced) leaders.push(KWISATZ);
  const missing = view.captives.filter(({ owner, leader }) => owner === faction && !leader).length;
  return (
    <>
      <ul className="treachery-leaders">
        {leaders.map((leader) => (
          <li key={leader} className="treachery-leader">
            <LeaderDisc leader={leader} dead={leaderStatus(view, leader).dead} />
            <b aria-hidden="true">{discName(leader)}</b>
            {whereabouts(view, leader)}
          </li>
        ))}
      </ul>
      {missing > 0 && <p className="th-hint">{t('leaders.harkonnenHaveTaken', { missing })}</p>}
    </>
  );
}
