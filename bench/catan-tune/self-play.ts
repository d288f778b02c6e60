// Games between copies of one bot, recorded for learning.
import type { Random, Seat } from 'turnhall/sdk';
import type { Evaluator } from '../../src/games/catan/bots/evaluation/evaluator.ts';
import { rankedPlacements } from '../../src/games/catan/bots/opening.ts';
import type { Strategy } from '../../src/games/catan/bots/strategy.ts';
import { sureWin } from '../../src/games/catan/bots/sure-win.ts';
import { chooseAction } from '../../src/games/catan/bots/tactics.ts';
import { planTurn } from '../../src/games/catan/bots/turn-search.ts';
import catan from '../../src/games/catan/index.ts';
import { hasPieceLeft, place } from '../../src/games/catan/rules/building/pieces.ts';
import { spotsFor } from '../../src/games/catan/rules/building/spots.ts';
import { KINDS } from '../../src/games/catan/rules/components/cards.ts';
import type { Action } from '../../src/games/catan/rules/directives/actions.ts';
import { END_TURN } from '../../src/games/catan/rules/directives/prebuilt.ts';
import { settleAward } from '../../src/games/catan/rules/scoring/awards.ts';
import { checkForWin } from '../../src/games/catan/rules/scoring/points.ts';
import type { State } from '../../src/games/catan/rules/state/state.ts';
import { applyWithLuck } from './luck.ts';

const TURN_LIMIT = 300;
const UPSETS_A_TURN = 0.08;
const TABLES = [
  ...Array(16).fill({ seats: 4 }),
  { seats: 3 },
  { seats: 3 },
  { seats: 2 },
  { seats: 2, headToHead: true },
];

/** The table at the end of a placement or a turn. */
export interface Position {
  /** Every seat's features, one after another. */
  features: Float32Array;
  /** What dice and cards have added to each seat's chance of winning between here and the next position. */
  luck: number[];
  /** Whether the next position comes from a random change, and so says nothing about this one. */
  upset: boolean;
}

export interface GameRecord {
  seats: number;
  positions: Position[];
  winner: Seat;
}

function snapshot(evaluator: Evaluator, state: State): Position {
  const { inputs } = evaluator.network;
  const features = new Float32Array(state.players.length * inputs);
  for (const seat of state.players.keys()) features.set(evaluator.describe(state, seat), seat * inputs);
  return { features, luck: state.players.map(() => 0), upset: false };
}

/** A turn's plan is followed, without thinking again, up to the first card that is bought or played. */
function plannedActions(strategy: Strategy, state: State): Action[] {
  const actions = sureWin(state, strategy.winBudget) ?? planTurn(strategy, state).actions;
  const surprise = actions.findIndex(({ type }) => type === 'buyDevCard' || type === 'activateDevCard');
  return surprise >= 0 ? actions.slice(0, surprise + 1) : [...actions, END_TURN];
}

function nextActions(strategy: Strategy, state: State, seat: Seat, random: Random): Action[] {
  if (state.phase === 'main') return plannedActions(strategy, state);
  if (state.turn > 0) return [chooseAction(strategy, state, () => state, seat)];
  const placements = rankedPlacements(strategy.evaluator, state);
  return [placements[Math.floor(random.float() ** 3 * Math.min(8, placements.length))]];
}

/** A random gift or move, so that the weights also learn the worth of positions that the bot would not choose. */
function upset(state: State, random: Random): void {
  const seat = state.active;
  const player = state.players[seat];
  const sort = random.int(3);
  if (sort === 0) {
    const moves = catan.choices(state, seat)?.actions ?? [];
    const purchases = moves.filter(({ type }) => type !== 'endTurn' && type !== 'activateDevCard');
    if (purchases.length > 0) catan.apply(state, seat, random.pick(purchases), { chance: random, log: null });
  } else if (sort === 1) {
    const spots = hasPieceLeft(player, 'road') ? spotsFor(state, seat, 'road') : [];
    if (spots.length > 0) place(state, seat, 'road', random.pick(spots));
    settleAward(state, 'longestRoad', null);
    checkForWin(state, null);
  } else {
    for (let cards = 1 + random.int(4); cards > 0; cards--) {
      const kind = random.int(KINDS);
      if (state.bank[kind] === 0) continue;
      state.bank[kind]--;
      player.hand[kind]++;
    }
  }
}

/** The players see the true state, which is quicker than imagining it and close to what counting cards gives. */
export function playGame(strategy: Strategy, random: Random): GameRecord | null {
  const { evaluator } = strategy;
  const { seats, headToHead } = random.pick(TABLES);
  const options = catan.schemas.options.parse({ playerTrade: false, headToHead });
  const effects = { chance: random, log: null };
  const state = catan.setup({ seats, options, preset: {}, rulesVersion: catan.rulesVersion }, effects);
  const positions = [snapshot(evaluator, state)];

  const endTurn = (): void => {
    const ended = snapshot(evaluator, state);
    positions.push(ended);
    if (random.float() >= UPSETS_A_TURN) return;
    ended.upset = true;
    upset(state, random);
    if (!catan.result(state)) positions.push(snapshot(evaluator, state));
  };
  while (!catan.result(state)) {
    if (state.turn > TURN_LIMIT) return null;
    const [{ seat, kind }] = catan.decisions(state);
    for (const action of nextActions(strategy, state, seat, random)) {
      if (action.type === 'endTurn' && !catan.result(state)) endTurn();
      if (!catan.result(state))
        applyWithLuck(evaluator, state, seat, action, effects, positions[positions.length - 1].luck);
    }
    // The evaluator takes the active player to have moved already.
    if (kind === 'setupRoad')
      positions.push(snapshot(evaluator, state.turn > 0 ? { ...state, active: seats - 1 } : state));
  }
  return { seats, positions, winner: state.active };
}
