// One side of a battle, as far as a seat can see it.
import { type Card, type Faction, LEADERS_OF, type Leader, strengthOf, type Territory } from '../../data/index.ts';
import type { Army } from '../../rules/battle/strength.ts';
import { leaderStatus } from '../../rules/helpers.ts';
import type { View } from '../../types/index.ts';

/** The highest dial that an army can make with so much spice. */
export function fullStrength(army: Army, spice: number): number {
  const full = army.ordinary + army.eliteWorth * army.elite;
  if (!army.needsSupport) return full;
  const paidElite = Math.min(army.elite, spice);
  const paid = Math.min(army.ordinary, spice - paidElite);
  return (full + paid + army.eliteWorth * paidElite) / 2;
}

/** Who could lead a faction in a territory, or in a new one (null), strongest first. */
export function leadersOf(view: View, faction: Faction, territory: Territory | null): Leader[] {
  const isFree = (leader: Leader): boolean => {
    const { dead, tiedTo } = leaderStatus(view, leader);
    return !dead && (tiedTo === null || tiedTo === territory);
  };
  const own = LEADERS_OF[faction].filter((leader) => !view.captives.some((captive) => captive.leader === leader));
  if (faction === 'harkonnen') for (const { leader } of view.captives) if (leader) own.push(leader);
  return own.filter(isFree).sort((a, b) => strengthOf(b) - strengthOf(a));
}

export function explodes(weapon: Card | null, defense: Card | null): boolean {
  return weapon === 'lasgun' && defense === 'shield';
}
