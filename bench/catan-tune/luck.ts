// Luck is what a roll or a drawn card brought, less what it was expected to bring. Its mean is zero, however poor
// the evaluator, so taking it out of a result leaves the mean alone and removes most of the noise.
import type { Seat } from 'turnhall/sdk';
import type { Evaluator } from '../../src/games/catan/bots/evaluation/evaluator.ts';
import { after } from '../../src/games/catan/bots/search-helpers.ts';
import catan from '../../src/games/catan/index.ts';
import { total } from '../../src/games/catan/rules/components/cards.ts';
import { pips } from '../../src/games/catan/rules/components/names.ts';
import type { Action } from '../../src/games/catan/rules/directives/actions.ts';
import { BUY_DEV_CARD } from '../../src/games/catan/rules/directives/prebuilt.ts';
import { produce } from '../../src/games/catan/rules/production/production.ts';
import { clone, type State } from '../../src/games/catan/rules/state/state.ts';
import type { CatanEffects } from '../../src/games/catan/rules/state/types.ts';

/** A guess at the factor by which moving the robber strengthens a seat. */
const WORTH_OF_A_SEVEN = 1.2;

interface Outcome {
  odds: number;
  chances: number[];
}

/** By the total of the dice, from 2. */
function rollOutcomes(evaluator: Evaluator, state: State): Outcome[] {
  const seats = state.players.length;
  const waiting = clone(state);
  waiting.active = (state.active + seats - 1) % seats;
  const before = waiting.players.map((_, seat) => evaluator.strength(waiting, seat));
  return Array.from({ length: 11 }, (_, index) => {
    const roll = index + 2;
    const rolled = clone(waiting);
    produce(rolled, roll, null);
    const strengths = rolled.players.map((player, seat) => {
      if (roll === 7 && total(player.hand) > state.options.discardLimit) {
        player.hand = player.hand.map((count) => Math.ceil(count / 2));
      }
      const changed = total(player.hand) !== total(state.players[seat].hand);
      return changed ? evaluator.strength(rolled, seat) : before[seat];
    });
    if (roll === 7) strengths[state.active] *= WORTH_OF_A_SEVEN;
    const sum = total(strengths);
    return { odds: pips(roll) / 36, chances: strengths.map((strength) => strength / sum) };
  });
}

/** By kind of card, the top one first. */
function drawOutcomes(evaluator: Evaluator, state: State, seat: Seat): Outcome[] {
  const { deck } = state;
  const stacked = clone(state);
  return [...new Set(deck)].map((card) => {
    stacked.deck = deck.with(0, card);
    const odds = deck.filter((other) => other === card).length / deck.length;
    return { odds, chances: evaluator.chances(after(stacked, seat, [BUY_DEV_CARD])) };
  });
}

/** Applies an action, and adds each seat's luck in it to `luck`. */
export function applyWithLuck(
  evaluator: Evaluator,
  state: State,
  seat: Seat,
  action: Action,
  effects: CatanEffects,
  luck: number[],
): void {
  const rolls = action.type === 'rollDice' ? rollOutcomes(evaluator, state) : null;
  const outcomes = rolls ?? (action.type === 'buyDevCard' ? drawOutcomes(evaluator, state, seat) : []);
  catan.apply(state, seat, action, effects);
  const actual = outcomes[rolls && state.dice ? total(state.dice) - 2 : 0];
  for (const { odds, chances } of outcomes) {
    for (const other of luck.keys()) luck[other] += odds * (actual.chances[other] - chances[other]);
  }
}
