// For the tests: what a viewer may not know, stated apart from `view`. Nothing that they are sent may depend on it.
import type { ConformancePlan } from 'turnhall/testing';
import type { Bluff } from './types.ts';

export const knowledge: Pick<ConformancePlan<Bluff>, 'unknown' | 'mayHear'> = {
  unknown: {
    'the faces of other dice'(state, viewer, random) {
      state.dice = state.dice.map((own, seat) => (seat === viewer ? own : own.map(() => random.die())));
    },
  },
  // A call shows the dice that were bid on, and never the next roll.
  mayHear: (event, _viewer, before) => event.type !== 'called' || String(event.dice) === String(before.dice),
};
