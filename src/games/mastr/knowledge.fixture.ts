// Who may know what, written apart from `view` and from the rules that tell the events.
import type { ConformancePlan } from 'turnhall/testing';
import { PARTY_SIZE, SEATS } from './rules/numbers.ts';
import type { Mastr } from './rules/types.ts';

export const knowledge: Pick<ConformancePlan<Mastr>, 'unknown' | 'mayHear' | 'sealed'> = {
  unknown: {
    'the cards kept back, and the deck'(duel, viewer, random) {
      const rivals = SEATS.filter((seat) => seat !== viewer);
      const keptBack = rivals.map((seat) => duel.hands[seat].filter((card) => !duel.parties[seat]?.includes(card)));
      duel.deck = random.shuffle([...duel.deck, ...keptBack.flat()]);
      for (const [index, seat] of rivals.entries())
        duel.hands[seat] = [...(duel.parties[seat] ?? []), ...duel.deck.splice(0, keptBack[index].length)];
    },
    'a committed party'(duel, viewer, random) {
      duel.parties = duel.parties.map((party, seat) =>
        party && seat !== viewer ? random.shuffle([...duel.hands[seat]]).slice(0, PARTY_SIZE) : party,
      );
    },
  },
  mayHear: (event, viewer) => event.type !== 'drew' || event.cards === null || event.seat === viewer,
  sealed: ['commit'],
};
