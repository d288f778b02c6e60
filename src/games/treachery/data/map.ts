import { BORDERS } from './borders.ts';
import { SPICE_BLOWS, TERRITORY_KINDS } from './territories.ts';

export { SPICE_BLOWS };

export type Territory = keyof typeof TERRITORY_KINDS;
/** The part of one territory inside one sector, such as `pasty-mesa:5`. */
export type Location = keyof typeof BORDERS;
export type SpiceCard = keyof typeof SPICE_BLOWS | 'worm';

export const SECTORS = 18;
export const POLAR_SINK = 'polar-sink';
export const TERRITORY_IDS = Object.keys(TERRITORY_KINDS) as Territory[];
export const LOCATION_IDS = Object.keys(BORDERS) as Location[];

export interface LocationFacts {
  territory: Territory;
  /** Null for the Polar Sink. */
  sector: number | null;
  neighbours: Location[];
}

export interface TerritoryFacts {
  kind: 'sand' | 'rock' | 'stronghold' | 'polar';
  /** A chain: each borders the next. */
  locations: Location[];
}

export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}

const borders: Record<Location, readonly Location[]> = BORDERS;

export const LOCATIONS = tableOf(LOCATION_IDS, (id): LocationFacts => {
  const [name, sector] = id.split(':');
  return {
    territory: TERRITORY_IDS[TERRITORY_IDS.indexOf(name as Territory)],
    sector: sector === undefined ? null : Number(sector),
    neighbours: LOCATION_IDS.filter((other) => borders[id].includes(other) || borders[other].includes(id)),
  };
});

export const TERRITORIES = tableOf(TERRITORY_IDS, (id): TerritoryFacts => {
  return { kind: TERRITORY_KINDS[id], locations: LOCATION_IDS.filter((at) => LOCATIONS[at].territory === id) };
});

export const STRONGHOLDS = TERRITORY_IDS.filter((id) => TERRITORIES[id].kind === 'stronghold');
export const SAND_TERRITORIES = TERRITORY_IDS.filter((id) => TERRITORIES[id].kind === 'sand');
/** The strongholds that give ornithopters and the better rate of collection. */
export const CITIES: Territory[] = ['arrakeen', 'carthag'];
/** Sheltered from the storm for as long as the Shield Wall stands. */
export const BEHIND_SHIELD_WALL: Territory[] = ['imperial-basin', 'arrakeen', 'carthag'];
export const STRONGHOLD_INCOME: Partial<Record<Territory, number>> = { arrakeen: 2, carthag: 2, 'tueks-sietch': 1 };
/** The Great Flat and every territory within two borders of it. */
export const FREMEN_ARRIVALS: Territory[] = [
  'bight-of-the-cliff',
  'broken-land',
  'cielago-west',
  'false-wall-west',
  'funeral-plain',
  'habbanya-erg',
  'hagga-basin',
  'plastic-basin',
  'polar-sink',
  'rock-outcroppings',
  'sietch-tabr',
  'the-great-flat',
  'the-greater-flat',
  'tsimpo',
  'wind-pass',
  'wind-pass-north',
];
export const FREMEN_HOMES: Territory[] = ['sietch-tabr', 'false-wall-south', 'false-wall-west'];

/** The sectors of the players' circles, by the number of players. */
export const CIRCLES: Record<number, number[]> = {
  2: [1, 10],
  3: [1, 7, 13],
  4: [1, 4, 10, 13],
  5: [1, 4, 7, 10, 13],
  6: [1, 4, 7, 10, 13, 16],
};

export const SPICE_CARD_IDS = [...Object.keys(SPICE_BLOWS), 'worm'] as SpiceCard[];
export const SPICE_DECK = SPICE_CARD_IDS.flatMap((card): SpiceCard[] => Array(card === 'worm' ? 6 : 1).fill(card));

export function territoryOf(at: Location): Territory {
  return LOCATIONS[at].territory;
}
