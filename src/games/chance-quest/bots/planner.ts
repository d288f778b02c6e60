import type { Bot } from 'turnhall/sdk';
import { opponentOf } from '../rules/board.ts';
import { BASES, TERRITORIES } from '../rules/map.ts';
import { MOVES_PER_TURN } from '../rules/numbers.ts';
import { marchToCentre, realmAround } from '../rules/realm.ts';
import { copyState } from '../rules/setup.ts';
import type { Action, Board, Quest, State } from '../rules/types.ts';
import { evaluateTurnEnd, type Weights } from './evaluate.ts';
import { type Army, advance, armiesOf, cheapestRoads, roadTo } from './roads.ts';

export interface PlannerSettings extends Weights {
  /** The most territories that it plans to take in a row. */
  reach: number;
}

/** A road for an army to take, and the chance of winning the match that it promises. */
export interface Campaign {
  road: number[];
  value: number;
}

/** A campaign less likely than this to get through is not weighed. */
const MIN_CHANCE = 0.1;
/** Of equally good campaigns the one with less marching wins, which is quicker to watch. */
const COST_OF_MOVE = 1e-5;

/** Evaluates the turn's end after an army has taken these territories and its survivors have gone home if they can. */
function evaluateOutcome(
  state: State,
  army: Army,
  taken: readonly number[],
  survivors: number,
  weights: Weights,
): number {
  const after = copyState(state);
  for (const id of army.realm.land) after.units[id] = 1;
  for (const id of taken) {
    after.owners[id] = state.toMove;
    after.units[id] = 1;
  }
  after.units[army.realm.land[0]] += survivors;
  const base = BASES[state.toMove];
  for (const id of realmAround(after, base).land.slice(1)) {
    after.units[base] += after.units[id] - 1;
    after.units[id] = 1;
  }
  return evaluateTurnEnd(after, state.toMove, weights);
}

/** A beaten attack still does damage: about this many defenders fall for each attacker. */
const DEFENDER_LOSS_RATE = 0.6;

function afterFailedAttack(state: State, id: number, attackers: number): State {
  if (state.units[id] <= 1) return state;
  const after = copyState(state);
  after.units[id] -= Math.round(DEFENDER_LOSS_RATE * Math.min(attackers, state.units[id] - 1));
  return after;
}

/** Every campaign worth evaluating. The first, with no road, is to stay at home. */
export function campaignsOf(state: State, settings: PlannerSettings): Campaign[] {
  const side = state.toMove;
  const armies = armiesOf(state, BASES[side]);
  const campaigns: Campaign[] = [{ road: [], value: evaluateOutcome(state, armies[0], [], armies[0].size, settings) }];
  for (const army of armies) {
    const roads = cheapestRoads(state, army.realm);
    for (const target of TERRITORIES) {
      if (army.realm.toward[target] !== 0) continue;
      const road = roadTo(roads, target);
      if (road.length - 1 > settings.reach) continue;
      const { chance, survivors, stall } = advance(state, state.options, army.size, road);
      if (chance < MIN_CHANCE) continue;
      const wins = road.includes(BASES[opponentOf(side)]);
      if (wins && target !== BASES[opponentOf(side)]) continue;
      const success = wins ? 1 : evaluateOutcome(state, army, road, survivors, settings);
      const failure =
        chance < 0.99
          ? evaluateOutcome(
              afterFailedAttack(state, road[stall.step], stall.attackers),
              army,
              road.slice(0, stall.step),
              0,
              settings,
            )
          : success;
      campaigns.push({ road, value: chance * success + (1 - chance) * failure });
    }
  }
  return campaigns;
}

/** The moves that bring all of a realm's spare units to one territory, the farthest first. */
function gatherUnits(board: Board, centre: number): Action[] {
  const realm = realmAround(board, centre);
  const passed = new Set<number>();
  const moves: Action[] = [];
  for (const from of realm.land.slice(1).reverse()) {
    if (board.units[from] < 2 && !passed.has(from)) continue;
    passed.add(realm.toward[from]);
    moves.push({ type: 'move', from, to: realm.toward[from] });
  }
  return moves;
}

/** The moves of a campaign, up to its first step into foreign land. */
function openingOf(state: State, road: readonly number[]): Action[] {
  if (road.length === 0) return [...gatherUnits(state, BASES[state.toMove]), { type: 'endTurn' }];
  return [...gatherUnits(state, road[0]), { type: 'move', from: road[0], to: road[1] }];
}

function movesHomeFrom(state: State, id: number): number {
  const home = realmAround(state, BASES[state.toMove]);
  return home.toward[id] === 0 ? 0 : marchToCentre(home, id).length + 1;
}

/**
 * Weighs the cheapest road to each territory against staying at home, and makes the first move of the best. Gathering
 * changes no campaign's value, so the bot keeps to its plan without remembering it, and thinks again after each battle.
 */
export function planner(settings: PlannerSettings): Bot<Quest> {
  return {
    ignoresEvents: true,
    decide({ view, choices }) {
      if (choices.moves.length === 0) return { type: 'endTurn' };
      const campaigns = campaignsOf(view, settings);
      let best = { value: -Infinity, moves: openingOf(view, []) };
      for (const { road, value } of campaigns.sort((a, b) => b.value - a.value)) {
        if (value < best.value) break;
        const moves = openingOf(view, road);
        const strands =
          road.length > 0 && view.movesMade + moves.length + movesHomeFrom(view, road[0]) > MOVES_PER_TURN;
        const net = value - COST_OF_MOVE * moves.length;
        if (!strands && net > best.value) best = { value: net, moves };
      }
      return best.moves[0];
    },
  };
}
