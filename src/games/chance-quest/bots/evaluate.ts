import { opponentOf, recruitsOf } from '../rules/board.ts';
import { BASES, FORTS, MAP, TERRITORIES } from '../rules/map.ts';
import { TERRITORIES_PER_RECRUIT } from '../rules/numbers.ts';
import type { Board, Side, State } from '../rules/types.ts';
import { advance, armiesOf, cheapestRoads, roadTo } from './roads.ts';

/** How a bot weighs a position. */
export interface Weights {
  /** What a recruit a turn is worth, in spare units. */
  income: number;
  /** What the unit that must stay in each territory is worth, in spare units. */
  garrison: number;
  /** What a fort is worth, in spare units. */
  fort: number;
  /** What it is worth to stand next to an empty fort. */
  foothold: number;
  /** The weight of an enemy attack on the base. 1 assumes that the enemy always tries it. */
  caution: number;
  /** How quickly a lead becomes a win. */
  sharpness: number;
}

/** Keeps a lead of two or three units in the opening from looking decisive. */
const OPENING_STRENGTH = 20;

function strengthOf(board: Board, side: Side, weights: Weights): number {
  const perTerritory = weights.garrison + weights.income / TERRITORIES_PER_RECRUIT;
  let strength = 0;
  for (const id of TERRITORIES) {
    if (board.owners[id] === side) strength += board.units[id] - 1 + perTerritory;
  }
  for (const fort of FORTS) {
    if (board.owners[fort] === side) strength += weights.fort;
    else if (MAP[fort].neighbours.some((id) => board.owners[id] === side) && board.owners[fort] === null)
      strength += weights.foothold;
  }
  return strength;
}

/** The chance that a side takes the enemy base if it throws its best-placed army at it now. */
function chargeChance(state: State, side: Side): number {
  let best = 0;
  for (const { realm, size } of armiesOf(state, BASES[side])) {
    const road = roadTo(cheapestRoads(state, realm), BASES[opponentOf(side)]);
    best = Math.max(best, advance(state, state.options, size, road).chance);
  }
  return best;
}

/** A side's chance of winning if it ends its turn on this board. The board is given its recruits. */
export function evaluateTurnEnd(state: State, side: Side, weights: Weights): number {
  const enemy = opponentOf(side);
  const recruits = recruitsOf(state, side);
  state.units[BASES[side]] += recruits.atBase;
  for (const fort of recruits.forts) state.units[fort]++;

  if (state.round === state.options.maxRounds) {
    const lead = recruits.territories - recruitsOf(state, enemy).territories;
    // Red moves last, so in the last round only Blue faces a reply.
    if (side === 1) return 0.5 + 0.49 * Math.sign(lead) + lead / 1e4;
    const answer = armiesOf(state, BASES[enemy])[0].size;
    return (1 - chargeChance(state, enemy)) / (1 + Math.exp((answer - lead) / 3));
  }
  const own = strengthOf(state, side, weights);
  // The enemy recruits before this side moves again, so half of that counts already.
  const other = strengthOf(state, enemy, weights) + recruitsOf(state, enemy).atBase / 2;
  const standing = 1 / (1 + Math.exp((weights.sharpness * (other - own)) / (own + other + OPENING_STRENGTH)));
  return standing * (1 - chargeChance(state, enemy)) ** weights.caution;
}
