// Random actions, including discards and offers, which choices describe instead of listing.
import type { Random } from 'turnhall/sdk';
import { type Cards, kindAt, toCounts, total } from '../components/cards.ts';
import { RESOURCES, type Resource } from '../components/names.ts';
import type { Action } from './actions.ts';
import type { Choices } from './choice-types.ts';

function draw(from: Cards, count: number, random: Random): Resource[] {
  const hand = toCounts(from);
  const drawn: Resource[] = [];
  for (let held = total(hand); held > 0 && drawn.length < count; held--) {
    const kind = kindAt(hand, random.int(held));
    hand[kind]--;
    drawn.push(RESOURCES[kind]);
  }
  return drawn;
}

function randomTerms(from: Cards, random: Random): { give: Resource[]; take: Resource[] } {
  const give = draw(from, 1 + random.int(2), random);
  const others = RESOURCES.filter((resource) => !give.includes(resource));
  return { give, take: Array.from({ length: 1 + random.int(2) }, () => random.pick(others)) };
}

/** At most one of `discard`, `offer` and `counter` is set. */
function described({ discard, offer, counter }: Choices, random: Random): Action[] {
  if (discard) return [{ type: 'dropResources', resources: draw(discard.from, discard.count, random) }];
  if (offer) return [{ type: 'offerTrade', ...randomTerms(offer.from, random) }];
  return counter ? [{ type: 'counterTrade', ...randomTerms(counter.from, random), offerId: counter.offerId }] : [];
}

export function listActions(choices: Choices, random: Random): Action[] {
  return [...choices.actions, ...described(choices, random)];
}

export function pickAction(choices: Choices, random: Random): Action {
  const { actions } = choices;
  const count = actions.length + (choices.discard || choices.offer || choices.counter ? 1 : 0);
  const index = count === 1 ? 0 : random.int(count);
  return index < actions.length ? actions[index] : described(choices, random)[0];
}
