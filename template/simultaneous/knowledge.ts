// For the tests: what a viewer may not know, stated apart from `view`. Nothing that they are sent may depend on it.
import type { ConformancePlan } from 'turnhall/testing';
import { DECK, type Pearls } from './types.ts';

export const knowledge: Pick<ConformancePlan<Pearls>, 'unknown' | 'mayHear' | 'sealed'> = {
  unknown: {
    'other hands and bids'(state, viewer, random) {
      const shown = [...state.sales.flatMap((sale) => sale.bids), ...(viewer === null ? [] : state.hands[viewer])];
      const unseen = random.shuffle(DECK.filter((card) => !shown.includes(card)));
      state.hands = state.hands.map((hand, seat) => (seat === viewer ? hand : unseen.splice(0, hand.length)));
      state.bids = state.bids.map((made, seat) => (made === null || seat === viewer ? made : state.hands[seat][0]));
    },
  },
  mayHear: (event, viewer) => event.type !== 'bid' || event.card === undefined || event.seat === viewer,
  sealed: ['bid'],
};
