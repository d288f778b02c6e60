import type { ReactNode } from 'react';
import {
  DISC_IDS,
  type Disc,
  type Faction,
  KWISATZ,
  KWISATZ_RULES,
  LEADERS_OF,
  TERRITORIES,
} from '../../data/index.ts';
import { leaderStatus } from '../../rules/helpers.ts';
import type { View } from '../../types.ts';
import { discName, LeaderDisc } from '../art/LeaderDisc.tsx';
import { useScreen } from '../context.ts';

function isDead(view: View, leader: Disc): boolean {
  return leaderStatus(view, leader).dead;
}

export function deadLeaders(view: View): Disc[] {
  return DISC_IDS.filter((leader) => isDead(view, leader));
}

function whereabouts(view: View, leader: Disc): string {
  const { dead, deaths, tiedTo, captive } = leaderStatus(view, leader);
  if (dead) return deaths > 1 ? `in the tanks, ${deaths} deaths` : 'in the tanks';
  if (captive) return 'a captive';
  if (leader === KWISATZ && view.atreidesLosses < KWISATZ_RULES.lossesNeeded)
    return `${view.atreidesLosses} of ${KWISATZ_RULES.lossesNeeded} losses`;
  return tiedTo ? `in ${TERRITORIES[tiedTo].name}` : 'ready';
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
            <LeaderDisc leader={leader} dead={isDead(view, leader)} />
            <b aria-hidden="true">{discName(leader)}</b>
            {whereabouts(view, leader)}
          </li>
        ))}
      </ul>
      {missing > 0 && <p className="th-hint">The Harkonnen have taken {missing} of them; you do not know which.</p>}
    </>
  );
}
