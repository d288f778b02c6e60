// One decision of a thinking bot, made over some imagined states. Trade between players is in `trade/`.
import type { Seat } from 'turnhall/sdk';
import { pips } from '../rules/components/names.ts';
import { checkPlayable } from '../rules/development-cards/dev-cards.ts';
import type { Action } from '../rules/directives/actions.ts';
import { CARD_PLAYS, END_TURN, placingsOn, ROB, ROLL_DICE } from '../rules/directives/prebuilt.ts';
import { produce } from '../rules/production/production.ts';
import { victimsOn } from '../rules/robber/robber.ts';
import { clone, geometryOf, type State } from '../rules/state/state.ts';
import { chooseDiscard } from './discard.ts';
import { pipsBlocked } from './evaluation/economy.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { choosePlacement } from './opening.ts';
import { robberMoves, theftGain } from './robbery.ts';
import { after, best, inMainPhase, mean } from './search-helpers.ts';
import type { Strategy } from './strategy.ts';
import { sureWin } from './sure-win.ts';
import { planTurn } from './turn-search.ts';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The chance of winning after the roll, over every total by its odds. A 7 counts as bringing nothing. */
function valueOfRolling(evaluator: Evaluator, state: State): number {
  return TOTALS.reduce((sum, roll) => {
    const rolled = clone(state);
    produce(rolled, roll, null);
    return sum + (pips(roll) / 36) * evaluator.chance(rolled, state.active);
  }, 0);
}

/** Waiting for the dice costs a knight nothing, unless it wins now or frees a hex for this very roll. */
function playsKnightFirst(strategy: Strategy, state: State, seat: Seat): boolean {
  const { evaluator } = strategy;
  if (checkPlayable(state, seat, 'knight')) return false;
  const played = after(state, seat, CARD_PLAYS.knight);
  if (played.phase === 'over') return true;
  if (pipsBlocked(state, seat, state.robber) === 0) return false;
  // The turn's one card may be needed for a win after the roll.
  if (sureWin(inMainPhase(state), strategy.winBudget)) return false;
  const { hex, loot } = best(robberMoves(strategy, played, seat), ({ value }) => value);
  played.robber = hex;
  return valueOfRolling(evaluator, played) + loot > valueOfRolling(evaluator, state);
}

function chooseHex(strategy: Strategy, worlds: State[], seat: Seat): number {
  const tables = worlds.map((world) => robberMoves(strategy, world, seat));
  return tables[0][best([...tables[0].keys()], (index) => mean(tables, (table) => table[index].value))].hex;
}

export function chooseAction(strategy: Strategy, state: State, imagine: () => State, seat: Seat): Action {
  const { evaluator } = strategy;
  const worlds = (): State[] => [state, ...Array.from({ length: strategy.worlds - 1 }, imagine)];
  switch (state.phase) {
    case 'setupSettlement':
    case 'setupRoad':
      return choosePlacement(evaluator, state, strategy.placements);
    case 'preRoll':
      return (
        sureWin(state, strategy.winBudget)?.[0] ??
        (playsKnightFirst(strategy, state, seat) ? CARD_PLAYS.knight[0] : ROLL_DICE)
      );
    case 'discard':
      return { type: 'dropResources', resources: chooseDiscard(strategy, state, seat) };
    case 'moveRobber':
      return placingsOn(geometryOf(state)).robber[chooseHex(strategy, worlds(), seat)];
    case 'rob': {
      const imagined = worlds();
      return ROB[
        best(victimsOn(state, seat, state.robber), (victim) =>
          mean(imagined, (world) => theftGain(strategy, world, seat, victim)),
        )
      ];
    }
    default:
      return (sureWin(state, strategy.winBudget) ?? planTurn(strategy, state).actions)[0] ?? END_TURN;
  }
}
