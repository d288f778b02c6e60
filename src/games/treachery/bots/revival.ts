// Which forces and leaders to bring back.
import { KWISATZ, strengthOf } from '../data/index.ts';
import { sizeOf } from '../rules/helpers.ts';
import type { Action, AskOf, Disc, RevivalChoices, Troops } from '../types/index.ts';
import { leadersOf } from './battle/fighter.ts';
import { savings } from './bidding.ts';
import { handIsFull } from './cards.ts';
import type { Mind } from './mind.ts';
import { best } from './ranking.ts';

function discStrength(disc: Disc): number {
  return disc === KWISATZ ? 4 : strengthOf(disc);
}

function eliteFirst(available: Troops, count: number): Troops {
  const elite = Math.min(available.elite, count);
  return { ordinary: count - elite, elite };
}

/** How much stronger a leader is than the best one alive. */
function improvement(mind: Mind, disc: Disc): number {
  return discStrength(disc) - strengthOf(leadersOf(mind.view, mind.me, null)[0] ?? null);
}

export function revive(mind: Mind, ask: AskOf<'revive'>): Action {
  const chosen = best(
    ask.leaders.filter(({ price }) => price <= ask.spice),
    ({ leader }) => improvement(mind, leader),
    ask.spice > 12 ? -3 : 0,
  );
  const reserves = sizeOf(mind.self.reserves);
  // Forces are only worth buying with spice that could not ship those already in reserve.
  const spare = ask.spice - (chosen?.price ?? 0) - savings(mind) - Math.min(reserves, mind.style.thrift);
  const count = ask.prices.findLastIndex((price) => price <= Math.max(0, spare));
  return { type: 'revive', ...eliteFirst(ask.available, count), leader: chosen?.leader ?? null };
}

/** What a card that revives for nothing should bring back, if it is worth playing yet. */
export function cardRevival(
  mind: Mind,
  { available, max, leaders }: RevivalChoices,
): (Troops & { leader: Disc | null }) | null {
  const leader = best(leaders, (disc) => improvement(mind, disc), 1);
  if (leader) return { ordinary: 0, elite: 0, leader };
  const count = Math.min(max, sizeOf(available));
  const enough = mind.isLastTurn ? 1 : handIsFull(mind) ? 3 : max;
  return count >= enough ? { ...eliteFirst(available, count), leader: null } : null;
}
