import type { Random, Seat } from 'turnhall/sdk';
import { CARDS, type Card, without } from './cards.ts';
import { PARTY_SIZE, SEATS } from './numbers.ts';
import { handSize } from './state.ts';
import type { Battle, Duel, DuelView } from './types.ts';

/** The deck runs out while hands are filled after this battle, and never again. */
const BATTLES_BEFORE_RESHUFFLE = 3;
/** How many cards the winner and the loser of that battle hold at the moment it does. */
const HELD_AT_RESHUFFLE = { winner: 3, loser: 4 };

/** What can be deduced about the cards that a viewer does not see. */
export interface Unseen {
  /** They missed the reshuffle and have not been played since, so somebody still holds them. */
  held: Card[];
  /** In the deck or in a hand. */
  loose: Card[];
}

export function cardsOf(battles: readonly Battle[]): Card[] {
  return battles.flatMap(({ skirmishes }) => skirmishes.flatMap(({ cards }) => cards));
}

function missedReshuffle({ battles, discards }: DuelView): Card[] {
  const reshuffled = discards.length < cardsOf(battles).length;
  return reshuffled ? without(CARDS, cardsOf(battles.slice(0, BATTLES_BEFORE_RESHUFFLE))) : [];
}

export function unseenCards(view: DuelView): Unseen {
  const inSight = [...view.discards, ...view.hands.flatMap((hand) => hand ?? [])];
  const held = without(missedReshuffle(view), inSight);
  return { held, loose: without(CARDS, [...inSight, ...held]) };
}

/** How many of the cards that missed the reshuffle a seat has yet to play. */
function heldCount(view: DuelView, seat: Seat): number {
  const missed = missedReshuffle(view);
  if (missed.length === 0) return 0;
  const won = view.battles[BATTLES_BEFORE_RESHUFFLE - 1].winner === seat;
  const played = view.battles
    .flatMap(({ skirmishes }) => skirmishes)
    .filter(({ cards }) => missed.includes(cards[seat]));
  return HELD_AT_RESHUFFLE[won ? 'winner' : 'loser'] - played.length;
}

/** A view keeps every finished battle, so the events add nothing to it. */
export function imagine(view: DuelView, random: Random): Duel {
  const unseen = unseenCards(view);
  const held = random.shuffle(unseen.held);
  const deck = random.shuffle(unseen.loose);
  const hands = SEATS.map((seat) => {
    const seen = view.hands[seat];
    if (seen) return [...seen];
    const old = held.splice(0, heldCount(view, seat));
    return [...old, ...deck.splice(0, handSize(view.scores) - old.length)];
  });
  const parties = SEATS.map((seat) => {
    if (!view.committed[seat]) return null;
    return view.parties[seat] ?? random.shuffle([...hands[seat]]).slice(0, PARTY_SIZE);
  });
  return { deck, hands, parties, discards: [...view.discards], scores: [...view.scores], battles: [...view.battles] };
}
