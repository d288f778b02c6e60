// The rulebook's vocabulary. Every list is in canonical order.

export const COLOURS = ['blue', 'red', 'white', 'orange', 'green', 'brown'] as const;
export type Colour = (typeof COLOURS)[number];

export const RESOURCES = ['wood', 'brick', 'sheep', 'wheat', 'iron'] as const;
export type Resource = (typeof RESOURCES)[number];

export const TERRAINS = [...RESOURCES, 'desert'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const HARBOURS = [...RESOURCES, '3to1'] as const;
export type Harbour = (typeof HARBOURS)[number];

export const PLAYABLE_CARDS = ['knight', 'roadBuilding', 'yearOfPlenty', 'monopoly'] as const;
export type PlayableCard = (typeof PLAYABLE_CARDS)[number];

export const DEV_CARDS = [...PLAYABLE_CARDS, 'victoryPoint'] as const;
export type DevCard = (typeof DEV_CARDS)[number];

export const PIECES = ['road', 'settlement', 'city'] as const;
export type Piece = (typeof PIECES)[number];

export const PURCHASES = [...PIECES, 'devCard'] as const;
export type Purchase = (typeof PURCHASES)[number];

export type Award = 'longestRoad' | 'largestArmy';

export const PHASES = [
  'setupSettlement',
  'setupRoad',
  'preRoll',
  'discard',
  'moveRobber',
  'rob',
  'freeRoads',
  'main',
  'trade',
  'specialBuild',
  'over',
] as const;
export type Phase = (typeof PHASES)[number];

export const PIECE_LIMITS = { road: 15, settlement: 5, city: 4 } as const;

/** In how many of the 36 ways two dice make a total. A desert's 0 has none. */
export function pips(total: number): number {
  return Math.max(0, 6 - Math.abs(7 - total));
}
