import { FACTION_IDS, type Faction } from './factions.ts';
import { tableOf } from './map.ts';

const ROWS = {
  'thufir-hawat': { faction: 'atreides', strength: 5 },
  'lady-jessica': { faction: 'atreides', strength: 5 },
  'gurney-halleck': { faction: 'atreides', strength: 4 },
  'duncan-idaho': { faction: 'atreides', strength: 2 },
  'dr-wellington-yueh': { faction: 'atreides', strength: 1 },
  'feyd-rautha': { faction: 'harkonnen', strength: 6 },
  'beast-rabban': { faction: 'harkonnen', strength: 4 },
  'piter-de-vries': { faction: 'harkonnen', strength: 3 },
  'captain-iakin-nefud': { faction: 'harkonnen', strength: 2 },
  'umman-kudu': { faction: 'harkonnen', strength: 1 },
  'hasimir-fenring': { faction: 'emperor', strength: 6 },
  'captain-aramsham': { faction: 'emperor', strength: 5 },
  caid: { faction: 'emperor', strength: 3 },
  burseg: { faction: 'emperor', strength: 3 },
  bashar: { faction: 'emperor', strength: 2 },
  'staban-tuek': { faction: 'guild', strength: 5 },
  'master-bewt': { faction: 'guild', strength: 3 },
  'esmar-tuek': { faction: 'guild', strength: 3 },
  'soo-soo-sook': { faction: 'guild', strength: 2 },
  'guild-rep': { faction: 'guild', strength: 1 },
  stilgar: { faction: 'fremen', strength: 7 },
  chani: { faction: 'fremen', strength: 6 },
  otheym: { faction: 'fremen', strength: 5 },
  'shadout-mapes': { faction: 'fremen', strength: 3 },
  jamis: { faction: 'fremen', strength: 2 },
  alia: { faction: 'bene-gesserit', strength: 5 },
  'margot-lady-fenring': { faction: 'bene-gesserit', strength: 5 },
  'mother-ramallo': { faction: 'bene-gesserit', strength: 5 },
  'princess-irulan': { faction: 'bene-gesserit', strength: 5 },
  'wanna-yueh': { faction: 'bene-gesserit', strength: 5 },
} as const;

export type Leader = keyof typeof ROWS;

export const LEADERS: Record<Leader, { faction: Faction; strength: number }> = ROWS;
export const LEADER_IDS = Object.keys(ROWS) as Leader[];

/** The Atreides' sixth disc in the advanced game. It leads no battle, but it dies and is revived as a leader is. */
export const KWISATZ = 'kwisatz-haderach';
export const KWISATZ_RULES = { lossesNeeded: 7, bonus: 2, revivalPrice: 2 };

export type Disc = Leader | typeof KWISATZ;
export const DISC_IDS: Disc[] = [...LEADER_IDS, KWISATZ];

/** What stands in the leader's place of a battle plan. */
export type Commander = Leader | 'cheap-hero';

export function strengthOf(commander: Commander | null): number {
  return commander === null || commander === 'cheap-hero' ? 0 : LEADERS[commander].strength;
}

/** Each faction's five leaders, strongest first. */
export const LEADERS_OF: Record<Faction, Leader[]> = tableOf(FACTION_IDS, (faction) =>
  LEADER_IDS.filter((leader) => LEADERS[leader].faction === faction),
);
