import type { Seat } from 'turnhall/sdk';
import { type Counts, cardList, noCards, total, transfer } from '../rules/components/cards.ts';
import type { Resource } from '../rules/components/names.ts';
import { clone, type State } from '../rules/state/state.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { best, inMainPhase } from './search-helpers.ts';
import type { Strategy } from './strategy.ts';
import { sureWin, WinSearch } from './sure-win.ts';

/** Drops the card that is missed least, one at a time. */
function leastMissed(evaluator: Evaluator, world: State, seat: Seat): Counts {
  const state = clone(world);
  const { hand, owes } = state.players[seat];
  const dropped = noCards();
  while (total(dropped) < owes) {
    const kind = best(
      [...hand.keys()].filter((held) => hand[held] > 0),
      (held) => {
        hand[held]--;
        const strength = evaluator.strength(state, seat);
        hand[held]++;
        return strength;
      },
    );
    hand[kind]--;
    dropped[kind]++;
  }
  return dropped;
}

/** Every way to take this many cards out of a hand. */
function* selections(hand: readonly number[], count: number): Generator<Counts> {
  const [first, ...others] = hand;
  for (let taken = Math.max(0, count - total(others)); taken <= Math.min(first, count); taken++) {
    if (others.length === 0) yield [taken];
    else for (const rest of selections(others, count - taken)) yield [taken, ...rest];
  }
}

/** A roller who can win with half of the hand keeps that half. */
function winningDiscard(strategy: Strategy, state: State, seat: Seat): Counts | undefined {
  if (seat !== state.active || !sureWin(inMainPhase(state), strategy.winBudget)) return undefined;
  const { hand, owes } = state.players[seat];
  const search = new WinSearch(strategy.winBudget);
  for (const dropped of selections(hand, owes)) {
    const left = inMainPhase(state);
    transfer(left.players[seat].hand, left.bank, dropped);
    if (search.from(left)) return dropped;
  }
}

export function chooseDiscard(strategy: Strategy, state: State, seat: Seat): Resource[] {
  return cardList(winningDiscard(strategy, state, seat) ?? leastMissed(strategy.evaluator, state, seat));
}
