import { LEADER_IDS, LEADERS, type Leader } from './leaders.ts';
import { type Location, tableOf } from './map.ts';

export const FACTION_IDS = ['atreides', 'harkonnen', 'emperor', 'guild', 'fremen', 'bene-gesserit'] as const;
export type Faction = (typeof FACTION_IDS)[number];

export const BG = 'bene-gesserit';
export const FORCES_EACH = 20;

export interface FactionFacts {
  name: string;
  spice: number;
  /** Null for a faction that starts off the board, or places its forces as it likes. */
  start: { at: Location; forces: number } | null;
  freeRevivals: number;
  handLimit: number;
  /** In the advanced game only. */
  elite: { name: string; count: number } | null;
}

export const FACTIONS: Record<Faction, FactionFacts> = {
  atreides: {
    name: 'Atreides',
    spice: 10,
    start: { at: 'arrakeen:9', forces: 10 },
    freeRevivals: 2,
    handLimit: 4,
    elite: null,
  },
  harkonnen: {
    name: 'Harkonnen',
    spice: 10,
    start: { at: 'carthag:10', forces: 10 },
    freeRevivals: 2,
    handLimit: 8,
    elite: null,
  },
  emperor: {
    name: 'Emperor',
    spice: 10,
    start: null,
    freeRevivals: 1,
    handLimit: 4,
    elite: { name: 'Sardaukar', count: 5 },
  },
  guild: {
    name: 'Guild',
    spice: 5,
    start: { at: 'tueks-sietch:4', forces: 5 },
    freeRevivals: 1,
    handLimit: 4,
    elite: null,
  },
  fremen: {
    name: 'Fremen',
    spice: 3,
    start: null,
    freeRevivals: 3,
    handLimit: 4,
    elite: { name: 'Fedaykin', count: 3 },
  },
  'bene-gesserit': {
    name: 'Bene Gesserit',
    spice: 5,
    start: { at: 'polar-sink', forces: 1 },
    freeRevivals: 1,
    handLimit: 4,
    elite: null,
  },
};

/** Each faction's five leaders, strongest first. */
export const LEADERS_OF: Record<Faction, Leader[]> = tableOf(FACTION_IDS, (faction) =>
  LEADER_IDS.filter((leader) => LEADERS[leader].faction === faction),
);
