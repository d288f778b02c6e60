import { useState } from 'react';
import { playSound } from 'turnhall/kit';
import type { Card } from '../rules/cards.ts';

/** The party being arranged, by place. */
export type Places = readonly (Card | null)[];

const EMPTY: Places = [null, null, null];

/** Whatever stood in that place goes where the card came from: another place, or the hand. */
function withCardAt(places: Places, card: Card, place: number): Places {
  return places.map((held, index) => {
    if (index === place) return card;
    return held === card ? places[place] : held;
  });
}

export interface LineUp {
  places: Places;
  /** The empty place that the next card goes to, or -1 once all are taken. */
  next: number;
  aimAt(place: number): void;
  /** Null sends the card back to the hand. */
  move(card: Card, place: number | null): void;
  /** Sends a card from the hand to the next place, or back again. */
  toggle(card: Card): void;
  swap(place: number, other: number): void;
}

/** The half-made party. It lasts for as long as the hand does, whatever else happens at the table. */
export function useLineUp(hand: readonly Card[]): LineUp {
  const key = hand.join();
  const blank = { key, places: EMPTY, aim: 0 };
  const [kept, keep] = useState(blank);
  const { places, aim } = kept.key === key ? kept : blank;
  const next = places[aim] ? places.indexOf(null) : aim;

  const arrange = (arranged: Places): void => {
    playSound('card');
    keep({ ...blank, places: arranged });
  };
  const move = (card: Card, place: number | null): void =>
    arrange(place === null ? places.map((held) => (held === card ? null : held)) : withCardAt(places, card, place));
  return {
    places,
    next,
    move,
    aimAt: (place) => keep({ key, places, aim: place }),
    toggle(card) {
      if (places.includes(card)) move(card, null);
      else if (next >= 0) move(card, next);
    },
    swap: (place, other) => arrange(places.with(place, places[other]).with(other, places[place])),
  };
}
