export const CARD_KINDS = [
  'projectile',
  'poison',
  'lasgun',
  'shield',
  'snooper',
  'cheap-hero',
  'worthless',
  'weather-control',
  'family-atomics',
  'hajr',
  'tleilaxu-ghola',
  'karama',
  'truthtrance',
] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** The kinds that the Voice can order or forbid. */
export const VOICE_KINDS = ['projectile', 'poison', 'lasgun', 'shield', 'snooper', 'worthless', 'cheap-hero'] as const;
export type VoiceKind = (typeof VOICE_KINDS)[number];
export const WEAPON_KINDS = ['projectile', 'poison', 'lasgun', 'worthless'] as const;
export const DEFENSE_KINDS = ['shield', 'snooper', 'worthless'] as const;

const ROWS = {
  lasgun: { name: 'Lasgun', kind: 'lasgun', count: 1 },
  crysknife: { name: 'Crysknife', kind: 'projectile', count: 1 },
  'maula-pistol': { name: 'Maula Pistol', kind: 'projectile', count: 1 },
  'slip-tip': { name: 'Slip Tip', kind: 'projectile', count: 1 },
  stunner: { name: 'Stunner', kind: 'projectile', count: 1 },
  chaumas: { name: 'Chaumas', kind: 'poison', count: 1 },
  chaumurky: { name: 'Chaumurky', kind: 'poison', count: 1 },
  'ellaca-drug': { name: 'Ellaca Drug', kind: 'poison', count: 1 },
  'gom-jabbar': { name: 'Gom Jabbar', kind: 'poison', count: 1 },
  shield: { name: 'Shield', kind: 'shield', count: 4 },
  snooper: { name: 'Snooper', kind: 'snooper', count: 4 },
  'cheap-hero': { name: 'Cheap Hero', kind: 'cheap-hero', count: 3 },
  'tleilaxu-ghola': { name: 'Tleilaxu Ghola', kind: 'tleilaxu-ghola', count: 1 },
  'family-atomics': { name: 'Family Atomics', kind: 'family-atomics', count: 1 },
  hajr: { name: 'Hajr', kind: 'hajr', count: 1 },
  karama: { name: 'Karama', kind: 'karama', count: 2 },
  truthtrance: { name: 'Truthtrance', kind: 'truthtrance', count: 2 },
  'weather-control': { name: 'Weather Control', kind: 'weather-control', count: 1 },
  baliset: { name: 'Baliset', kind: 'worthless', count: 1 },
  'jubba-cloak': { name: 'Jubba Cloak', kind: 'worthless', count: 1 },
  kulon: { name: 'Kulon', kind: 'worthless', count: 1 },
  'la-la-la': { name: 'La La La', kind: 'worthless', count: 1 },
  'trip-to-gamont': { name: 'Trip to Gamont', kind: 'worthless', count: 1 },
} as const;

/** Copies of a card share one id, so that none can be followed through a shuffle. */
export type Card = keyof typeof ROWS;

export const CARDS: Record<Card, { name: string; kind: CardKind; count: number }> = ROWS;
export const CARD_IDS = Object.keys(ROWS) as Card[];
export const TREACHERY_DECK = CARD_IDS.flatMap((card): Card[] => Array(CARDS[card].count).fill(card));

export const KINDS: Record<CardKind, { name: string; text: string }> = {
  projectile: { name: 'projectile weapon', text: 'Kills the opposing leader, unless it has a Shield.' },
  poison: { name: 'poison weapon', text: 'Kills the opposing leader, unless it has a Snooper.' },
  lasgun: {
    name: 'Lasgun',
    text: 'Kills the opposing leader. With a Shield on either side, the whole territory explodes.',
  },
  shield: { name: 'Shield', text: 'Saves your leader from a projectile weapon.' },
  snooper: { name: 'Snooper', text: 'Saves your leader from a poison weapon.' },
  'cheap-hero': { name: 'Cheap Hero', text: 'Leads one battle with strength 0, and is never a traitor.' },
  worthless: { name: 'worthless card', text: 'Does nothing. Play it as a weapon or a defense to be rid of it.' },
  'weather-control': { name: 'Weather Control', text: 'From turn 2: you choose how far the storm moves, 0 to 10.' },
  'family-atomics': {
    name: 'Family Atomics',
    text: 'From turn 2, with a force on or beside the Shield Wall: destroy it, and open Arrakeen, Carthag and Imperial Basin to the storm.',
  },
  hajr: { name: 'Hajr', text: 'Make a second move in your turn.' },
  'tleilaxu-ghola': { name: 'Tleilaxu Ghola', text: 'At any time: revive one leader, or up to 5 forces, for nothing.' },
  karama: {
    name: 'Karama',
    text: 'Take a card at auction for nothing, ship at half price, or block one use of an advantage.',
  },
  truthtrance: {
    name: 'Truthtrance',
    text: 'At any time: ask one player a yes-or-no question. The answer is public and true.',
  },
};

export function kindOf(card: Card): CardKind {
  return CARDS[card].kind;
}

export function isWeapon(card: Card): boolean {
  return (WEAPON_KINDS as readonly CardKind[]).includes(kindOf(card));
}

export function isDefense(card: Card): boolean {
  return (DEFENSE_KINDS as readonly CardKind[]).includes(kindOf(card));
}

/** Whether a weapon kills a leader who has this defense. */
export function kills(weapon: Card | null, defense: Card | null): boolean {
  const kind = weapon && kindOf(weapon);
  return (
    kind === 'lasgun' || (kind === 'projectile' && defense !== 'shield') || (kind === 'poison' && defense !== 'snooper')
  );
}
