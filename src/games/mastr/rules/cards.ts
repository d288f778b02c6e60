export const CLASSES = ['mage', 'archer', 'sorcerer', 'templar', 'rogue'] as const;
const RANKS = [1, 2, 3, 4, 5] as const;

export type CardClass = (typeof CLASSES)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${CardClass}-${Rank}`;

/** The deck before any shuffle. */
export const CARDS: readonly Card[] = CLASSES.flatMap((cardClass) => RANKS.map((rank): Card => `${cardClass}-${rank}`));

/** The two classes that each class beats. */
export const PREY = {
  mage: ['archer', 'templar'],
  archer: ['sorcerer', 'rogue'],
  sorcerer: ['templar', 'mage'],
  templar: ['rogue', 'archer'],
  rogue: ['mage', 'sorcerer'],
} as const satisfies Record<CardClass, readonly CardClass[]>;

const PLACES = Object.fromEntries(CARDS.map((card, place) => [card, place]));

export function classOf(card: Card): CardClass {
  return CLASSES[Math.floor(PLACES[card] / RANKS.length)];
}

export function rankOf(card: Card): Rank {
  return RANKS[PLACES[card] % RANKS.length];
}

export function classBeats(cardClass: CardClass, other: CardClass): boolean {
  return PREY[cardClass].some((prey) => prey === other);
}

/** Class decides, and rank only within a class. No card has a twin, so there is never a tie. */
export function beats(card: Card, other: Card): boolean {
  return classOf(card) === classOf(other) ? rankOf(card) > rankOf(other) : classBeats(classOf(card), classOf(other));
}

export function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  return cards.filter((card) => !gone.includes(card));
}
