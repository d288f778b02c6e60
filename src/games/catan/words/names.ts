import type { Cards } from '../rules/cards.ts';
import type { Vertex } from '../rules/geometry.ts';
import { type Award, type DevCard, type Harbour, RESOURCES, type Terrain } from '../rules/names.ts';
import type { View } from '../rules/view-schema.ts';

export const CARD_NAMES: Readonly<Record<DevCard, string>> = {
  knight: 'Knight',
  roadBuilding: 'Road Building',
  yearOfPlenty: 'Year of Plenty',
  monopoly: 'Monopoly',
  victoryPoint: 'Victory Point',
};

export const AWARD_NAMES: Readonly<Record<Award, string>> = {
  longestRoad: 'Longest Road',
  largestArmy: 'Largest Army',
};

export function joined(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** "2 wood and 1 iron", or with `more`, "2 more wood and 1 more iron". */
export function cardsText(cards: Cards, more = false): string {
  const held = RESOURCES.filter((resource) => cards[resource] > 0);
  return joined(held.map((resource) => `${cards[resource]} ${more ? 'more ' : ''}${resource}`)) || 'nothing';
}

export function harbourName(harbour: Harbour): string {
  return harbour === '3to1' ? '3:1 harbour' : `2:1 ${harbour} harbour`;
}

/** "wheat 6", as players say it. */
export function hexName({ terrain, number }: { terrain: Terrain; number: number }): string {
  return terrain === 'desert' ? 'the desert' : `${terrain} ${number}`;
}

/** A corner by what lies around it: "wheat 6, iron 3 and a 3:1 harbour". */
export function vertexName(view: View, vertex: Vertex): string {
  const around = vertex.hexes.map((hex) => hexName(view.hexes[hex]));
  if (vertex.harbour >= 0) around.push(`a ${harbourName(view.harbours[vertex.harbour])}`);
  else if (around.length < 3) around.push('the sea');
  return joined(around);
}
