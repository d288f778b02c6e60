import { type Purchase, RESOURCES, type Resource } from './names.ts';

/** Resource cards as views and events show them. */
export type Cards = Record<Resource, number>;

/** Resource cards as the state keeps them: a count for each of `RESOURCES`, because arrays are quicker. */
export type Counts = number[];

export const KINDS = RESOURCES.length;

export const COSTS: Readonly<Record<Purchase, readonly number[]>> = {
  road: countsOf(['wood', 'brick']),
  settlement: countsOf(['wood', 'brick', 'sheep', 'wheat']),
  city: countsOf(['wheat', 'wheat', 'iron', 'iron', 'iron']),
  devCard: countsOf(['sheep', 'wheat', 'iron']),
};

/** A resource's place in `Counts`. */
export function kindOf(resource: Resource): number {
  switch (resource) {
    case 'wood':
      return 0;
    case 'brick':
      return 1;
    case 'sheep':
      return 2;
    case 'wheat':
      return 3;
    case 'iron':
      return 4;
  }
}

export function noCards(): Counts {
  return [0, 0, 0, 0, 0];
}

export function countsOf(list: readonly Resource[]): Counts {
  const counts = noCards();
  for (const resource of list) counts[kindOf(resource)]++;
  return counts;
}

/** One entry for each card, as actions name them. */
export function cardList(counts: readonly number[]): Resource[] {
  const list: Resource[] = [];
  counts.forEach((count, kind) => {
    for (let card = 0; card < count; card++) list.push(RESOURCES[kind]);
  });
  return list;
}

export function toCards(counts: readonly number[]): Cards {
  return { wood: counts[0], brick: counts[1], sheep: counts[2], wheat: counts[3], iron: counts[4] };
}

export function toCounts(cards: Cards): Counts {
  return [cards.wood, cards.brick, cards.sheep, cards.wheat, cards.iron];
}

export function total(counts: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < counts.length; index++) sum += counts[index];
  return sum;
}

export function holds(hand: readonly number[], cards: readonly number[]): boolean {
  return (
    hand[0] >= cards[0] && hand[1] >= cards[1] && hand[2] >= cards[2] && hand[3] >= cards[3] && hand[4] >= cards[4]
  );
}

/** What a hand lacks of these cards. */
export function missingFrom(hand: readonly number[], cards: readonly number[]): Counts {
  return cards.map((count, kind) => Math.max(0, count - hand[kind]));
}

export function transfer(from: Counts, to: Counts, cards: readonly number[]): void {
  for (let kind = 0; kind < KINDS; kind++) {
    from[kind] -= cards[kind];
    to[kind] += cards[kind];
  }
}

/** The kind of the card at this place in a sorted hand. */
export function kindAt(hand: readonly number[], place: number): number {
  let kind = 0;
  for (let passed = hand[0]; passed <= place; passed += hand[kind]) kind++;
  return kind;
}
