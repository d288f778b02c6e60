import type { Faction } from './factions.ts';

const ROWS = {
  'thufir-hawat': { name: 'Thufir Hawat', faction: 'atreides', strength: 5 },
  'lady-jessica': { name: 'Lady Jessica', faction: 'atreides', strength: 5 },
  'gurney-halleck': { name: 'Gurney Halleck', faction: 'atreides', strength: 4 },
  'duncan-idaho': { name: 'Duncan Idaho', faction: 'atreides', strength: 2 },
  'dr-wellington-yueh': { name: 'Dr. Wellington Yueh', faction: 'atreides', strength: 1 },
  'feyd-rautha': { name: 'Feyd-Rautha', faction: 'harkonnen', strength: 6 },
  'beast-rabban': { name: 'Beast Rabban', faction: 'harkonnen', strength: 4 },
  'piter-de-vries': { name: 'Piter de Vries', faction: 'harkonnen', strength: 3 },
  'captain-iakin-nefud': { name: 'Captain Iakin Nefud', faction: 'harkonnen', strength: 2 },
  'umman-kudu': { name: 'Umman Kudu', faction: 'harkonnen', strength: 1 },
  'hasimir-fenring': { name: 'Hasimir Fenring', faction: 'emperor', strength: 6 },
  'captain-aramsham': { name: 'Captain Aramsham', faction: 'emperor', strength: 5 },
  caid: { name: 'Caid', faction: 'emperor', strength: 3 },
  burseg: { name: 'Burseg', faction: 'emperor', strength: 3 },
  bashar: { name: 'Bashar', faction: 'emperor', strength: 2 },
  'staban-tuek': { name: 'Staban Tuek', faction: 'guild', strength: 5 },
  'master-bewt': { name: 'Master Bewt', faction: 'guild', strength: 3 },
  'esmar-tuek': { name: 'Esmar Tuek', faction: 'guild', strength: 3 },
  'soo-soo-sook': { name: 'Soo-Soo Sook', faction: 'guild', strength: 2 },
  'guild-rep': { name: 'Guild Rep.', faction: 'guild', strength: 1 },
  stilgar: { name: 'Stilgar', faction: 'fremen', strength: 7 },
  chani: { name: 'Chani', faction: 'fremen', strength: 6 },
  otheym: { name: 'Otheym', faction: 'fremen', strength: 5 },
  'shadout-mapes': { name: 'Shadout Mapes', faction: 'fremen', strength: 3 },
  jamis: { name: 'Jamis', faction: 'fremen', strength: 2 },
  alia: { name: 'Alia', faction: 'bene-gesserit', strength: 5 },
  'margot-lady-fenring': { name: 'Margot Lady Fenring', faction: 'bene-gesserit', strength: 5 },
  'mother-ramallo': { name: 'Mother Ramallo', faction: 'bene-gesserit', strength: 5 },
  'princess-irulan': { name: 'Princess Irulan', faction: 'bene-gesserit', strength: 5 },
  'wanna-yueh': { name: 'Wanna Yueh', faction: 'bene-gesserit', strength: 5 },
} as const;

export type Leader = keyof typeof ROWS;

export const LEADERS: Record<Leader, { name: string; faction: Faction; strength: number }> = ROWS;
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

export function leaderName(leader: Disc | Commander): string {
  if (leader === KWISATZ) return 'the Kwisatz Haderach';
  return leader === 'cheap-hero' ? 'a Cheap Hero' : LEADERS[leader].name;
}
