// One decision of a thinking bot, made over some imagined states. Trade between players is in `trade/`.
import type { Seat } from 'turnhall/sdk';
import type { Action } from '../rules/actions.ts';
import { checkPlayable } from '../rules/dev-cards.ts';
import { CARD_PLAYS, END_TURN, placingsOn, ROB, ROLL_DICE } from '../rules/directives.ts';
import { pips } from '../rules/names.ts';
import { produce } from '../rules/production.ts';
import { victimsOn } from '../rules/robber.ts';
import { clone, geometryOf, type State } from '../rules/state.ts';
import { chooseDiscard } from './discard.ts';
import { pipsBlocked } from './evaluation/economy.ts';
import type { Judge } from './evaluation/judge.ts';
import type { Mind } from './mind.ts';
import { choosePlacement } from './opening.ts';
import { raids, theftGain } from './robbery.ts';
import { sureWin } from './sure-win.ts';
import { after, best, inMainPhase, mean } from './trial.ts';
import { planTurn } from './turn-search.ts';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The chance of winning after the roll, over every total by its odds. A 7 counts as bringing nothing. */
function valueOfRolling(judge: Judge, state: State): number {
  return TOTALS.reduce((sum, roll) => {
    const rolled = clone(state);
    produce(rolled, roll, null);
    return sum + (pips(roll) / 36) * judge.chance(rolled, state.active);
  }, 0);
}

/** Waiting for the dice costs a knight nothing, unless it wins now or frees a hex for this very roll. */
function playsKnightFirst(mind: Mind, state: State, seat: Seat): boolean {
  const { judge } = mind;
  if (checkPlayable(state, seat, 'knight')) return false;
  const played = after(state, seat, CARD_PLAYS.knight);
  if (played.phase === 'over') return true;
  if (pipsBlocked(state, seat, state.robber) === 0) return false;
  // The turn's one card may be needed for a win after the roll.
  if (sureWin(inMainPhase(state), mind.winBudget)) return false;
  const { hex, loot } = best(raids(mind, played, seat), ({ value }) => value);
  played.robber = hex;
  return valueOfRolling(judge, played) + loot > valueOfRolling(judge, state);
}

function chooseHex(mind: Mind, worlds: State[], seat: Seat): number {
  const tables = worlds.map((world) => raids(mind, world, seat));
  return tables[0][best([...tables[0].keys()], (index) => mean(tables, (table) => table[index].value))].hex;
}

export function chooseAction(mind: Mind, state: State, imagine: () => State, seat: Seat): Action {
  const { judge } = mind;
  const worlds = (): State[] => [state, ...Array.from({ length: mind.worlds - 1 }, imagine)];
  switch (state.phase) {
    case 'setupSettlement':
    case 'setupRoad':
      return choosePlacement(judge, state, mind.placements);
    case 'preRoll':
      return (
        sureWin(state, mind.winBudget)?.[0] ?? (playsKnightFirst(mind, state, seat) ? CARD_PLAYS.knight[0] : ROLL_DICE)
      );
    case 'discard':
      return { type: 'dropResources', resources: chooseDiscard(mind, state, seat) };
    case 'moveRobber':
      return placingsOn(geometryOf(state)).robber[chooseHex(mind, worlds(), seat)];
    case 'rob': {
      const imagined = worlds();
      return ROB[
        best(victimsOn(state, seat, state.robber), (victim) =>
          mean(imagined, (world) => theftGain(mind, world, seat, victim)),
        )
      ];
    }
    default:
      return (sureWin(state, mind.winBudget) ?? planTurn(mind, state).actions)[0] ?? END_TURN;
  }
}
