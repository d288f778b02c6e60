import type { Random, Seat } from 'turnhall/sdk';
import { checkConformance, stage, type Twins } from 'turnhall/testing';
import { test } from 'vitest';
import mastr from './index.ts';
import { knowledge } from './knowledge.fixture.ts';
import { CARDS, type Card } from './rules/cards.ts';

const rival = (viewer: Seat | null): Seat => (viewer === 0 ? 1 : 0);

/** The same first battle; then seat 1 commits a random party. */
function opening(deck: Card[], random: Random): Twins['matches'][0] {
  const setup = { seats: 2, seed: 'twins', preset: { deck } };
  const duel = stage(mastr, setup);
  const actions = [0, 1].map((seat) => ({
    seat,
    action: { type: 'commit', party: duel.state.hands[seat].slice(0, 3) },
  }));
  for (const { seat, action } of actions) duel.play(seat, action);
  const sealed = random.pick(mastr.listActions({ hand: duel.state.hands[1] }, random));
  return { ...setup, actions: [...actions, { seat: 1, action: sealed }] };
}

/** The eighth card, which seat 1 keeps back, changes places with the bottom of the deck. */
function twins(random: Random): Twins {
  const deck = random.shuffle([...CARDS]);
  const swapped = deck.with(7, deck[24]).with(24, deck[7]);
  return { matches: [opening(deck, random), opening(swapped, random)], viewers: [0, null] };
}

test('M.A.S.T.R. Tactics keeps the game contract', () => {
  checkConformance(mastr, {
    tables: [{ seats: 2 }, { seats: 2, preset: { scores: [7, 9] } }],
    matches: 20,
    secrets: {
      otherHand: (duel, viewer) => duel.hands[rival(viewer)],
      otherParty: (duel, viewer) => duel.parties[rival(viewer)],
      deckOrder: (duel) => duel.deck,
    },
    ...knowledge,
    twins,
  });
});
