import type { Location } from './map.ts';

export const FACTION_IDS = ['atreides', 'harkonnen', 'emperor', 'guild', 'fremen', 'bene-gesserit'] as const;
export type Faction = (typeof FACTION_IDS)[number];

export const BG = 'bene-gesserit';
export const FORCES_EACH = 20;

export interface FactionFacts {
  spice: number;
  /** Null for a faction that starts off the board, or places its forces as it likes. */
  start: { at: Location; forces: number } | null;
  freeRevivals: number;
  handLimit: number;
  /** In the advanced game only. */
  elite: { count: number } | null;
}

export const FACTIONS: Record<Faction, FactionFacts> = {
  atreides: {
    spice: 10,
    start: { at: 'arrakeen:9', forces: 10 },
    freeRevivals: 2,
    handLimit: 4,
    elite: null,
  },
  harkonnen: {
    spice: 10,
    start: { at: 'carthag:10', forces: 10 },
    freeRevivals: 2,
    handLimit: 8,
    elite: null,
  },
  emperor: {
    spice: 10,
    start: null,
    freeRevivals: 1,
    handLimit: 4,
    elite: { count: 5 },
  },
  guild: {
    spice: 5,
    start: { at: 'tueks-sietch:4', forces: 5 },
    freeRevivals: 1,
    handLimit: 4,
    elite: null,
  },
  fremen: {
    spice: 3,
    start: null,
    freeRevivals: 3,
    handLimit: 4,
    elite: { count: 3 },
  },
  'bene-gesserit': {
    spice: 5,
    start: { at: 'polar-sink', forces: 1 },
    freeRevivals: 1,
    handLimit: 4,
    elite: null,
  },
};
