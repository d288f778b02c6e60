// Who may know what, written apart from `view` and from the rules that tell the events.
import type { ConformancePlan } from 'turnhall/testing';
import { total } from './rules/components/cards.ts';
import type { Catan } from './rules/state/types.ts';

export const knowledge: Pick<ConformancePlan<Catan>, 'unknown' | 'mayHear'> = {
  unknown: {
    // The bank and the size of each hand are public.
    'other hands'(state, viewer, random) {
      const others = state.players.filter((_, seat) => seat !== viewer);
      const cards = others.flatMap(({ hand }) => hand.flatMap((count, kind) => Array<number>(count).fill(kind)));
      random.shuffle(cards);
      for (const { hand } of others) {
        const dealt = cards.splice(0, total(hand));
        hand.fill(0);
        for (const kind of dealt) hand[kind]++;
      }
    },
    'unplayed development cards'(state, viewer, random) {
      const others = state.players.filter((_, seat) => seat !== viewer);
      const cards = random.shuffle([
        ...state.deck,
        ...others.flatMap((other) => [...other.devCards, ...other.newDevCards]),
      ]);
      for (const other of others) {
        other.devCards = cards.splice(0, other.devCards.length);
        other.newDevCards = cards.splice(0, other.newDevCards.length);
        other.victoryCards = [...other.devCards, ...other.newDevCards].filter((card) => card === 'victoryPoint').length;
      }
      state.deck = cards;
    },
  },
  mayHear(event, viewer) {
    if (event.type === 'robbed') return event.resource === null || viewer === event.seat || viewer === event.victim;
    return event.type !== 'boughtDevCard' || event.card === null || viewer === event.seat;
  },
};
