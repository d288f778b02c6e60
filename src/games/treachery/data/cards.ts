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
  lasgun: { kind: 'lasgun', count: 1 },
  crysknife: { kind: 'projectile', count: 1 },
  'maula-pistol': { kind: 'projectile', count: 1 },
  'slip-tip': { kind: 'projectile', count: 1 },
  stunner: { kind: 'projectile', count: 1 },
  chaumas: { kind: 'poison', count: 1 },
  chaumurky: { kind: 'poison', count: 1 },
  'ellaca-drug': { kind: 'poison', count: 1 },
  'gom-jabbar': { kind: 'poison', count: 1 },
  shield: { kind: 'shield', count: 4 },
  snooper: { kind: 'snooper', count: 4 },
  'cheap-hero': { kind: 'cheap-hero', count: 3 },
  'tleilaxu-ghola': { kind: 'tleilaxu-ghola', count: 1 },
  'family-atomics': { kind: 'family-atomics', count: 1 },
  hajr: { kind: 'hajr', count: 1 },
  karama: { kind: 'karama', count: 2 },
  truthtrance: { kind: 'truthtrance', count: 2 },
  'weather-control': { kind: 'weather-control', count: 1 },
  baliset: { kind: 'worthless', count: 1 },
  'jubba-cloak': { kind: 'worthless', count: 1 },
  kulon: { kind: 'worthless', count: 1 },
  'la-la-la': { kind: 'worthless', count: 1 },
  'trip-to-gamont': { kind: 'worthless', count: 1 },
} as const;

/** Copies of a card share one id, so that none can be followed through a shuffle. */
export type Card = keyof typeof ROWS;

export const CARDS: Record<Card, { kind: CardKind; count: number }> = ROWS;
export const CARD_IDS = Object.keys(ROWS) as Card[];
export const TREACHERY_DECK = CARD_IDS.flatMap((card): Card[] => Array(CARDS[card].count).fill(card));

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
