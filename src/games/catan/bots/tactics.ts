// One decision of a thinking bot, made over some imagined states. Trade between players is in `bargaining.ts`.
import type { Seat } from 'turnhall/sdk';
import type { Action } from '../rules/actions.ts';
import { checkPlayable } from '../rules/dev-cards.ts';
import { CARD_PLAYS, END_TURN, placingsOn, ROB, ROLL_DICE } from '../rules/directives.ts';
import { pips } from '../rules/names.ts';
import { produce } from '../rules/production.ts';
import { victimsOn } from '../rules/robber.ts';
import { clone, geometryOf, type State } from '../rules/state.ts';
import { pipsBlocked } from './economy.ts';
import type { Judge } from './judge.ts';
import { choosePlacement } from './opening.ts';
import { chooseDiscard, raids, theftGain } from './robbery.ts';
import { after, best, mean } from './trial.ts';
import { planTurn, type Reach } from './turn-search.ts';

/** How hard a bot thinks. */
export interface Mind extends Reach {
  judge: Judge;
  /** The set-up placements that it plays out. With 1 it takes the best at first sight. */
  placements: number;
  /** The states that it imagines when hidden cards matter. */
  worlds: number;
  /** The most offers that it makes in a turn. */
  offers: number;
  /** Whether it reads the others: it suspects their unplayed cards, and asks as much as they would agree to. */
  shrewd: boolean;
}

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
function playsKnightFirst(judge: Judge, state: State, seat: Seat): boolean {
  if (checkPlayable(state, seat, 'knight')) return false;
  const played = after(state, seat, CARD_PLAYS.knight);
  if (played.phase === 'over') return true;
  if (pipsBlocked(state, seat, state.robber) === 0) return false;
  const { hex, loot } = best(raids(judge, played, seat), ({ value }) => value);
  played.robber = hex;
  return valueOfRolling(judge, played) + loot > valueOfRolling(judge, state);
}

function chooseHex(judge: Judge, worlds: State[], seat: Seat): number {
  const tables = worlds.map((world) => raids(judge, world, seat));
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
      return playsKnightFirst(judge, state, seat) ? CARD_PLAYS.knight[0] : ROLL_DICE;
    case 'discard':
      return { type: 'dropResources', resources: chooseDiscard(judge, state, seat) };
    case 'moveRobber':
      return placingsOn(geometryOf(state)).robber[chooseHex(judge, worlds(), seat)];
    case 'rob': {
      const imagined = worlds();
      return ROB[
        best(victimsOn(state, seat, state.robber), (victim) =>
          mean(imagined, (world) => theftGain(judge, world, seat, victim)),
        )
      ];
    }
    default:
      return planTurn(judge, state, mind).actions[0] ?? END_TURN;
  }
}
