// What cards are worth.
import { BG, type Card, type CardKind, FACTIONS, kindOf } from '../data/index.ts';
import type { Mind } from './mind.ts';

/** One card stands for each kind that matters in battle. */
export const WEAPONS: Card[] = ['crysknife', 'chaumas', 'lasgun'];
export const DEFENSES: Card[] = ['shield', 'snooper'];
export const ARMS = [...WEAPONS, ...DEFENSES];
export const ARM_KINDS = ARMS.map(kindOf);

const WORTH: Record<CardKind, number> = {
  projectile: 5,
  poison: 5,
  lasgun: 4,
  shield: 4.5,
  snooper: 4.5,
  'cheap-hero': 1,
  worthless: -0.5,
  'weather-control': 1,
  'family-atomics': 0,
  hajr: 1.5,
  'tleilaxu-ghola': 4,
  karama: 3.5,
  truthtrance: 2,
};

/** What a card adds to the rest of a hand. */
export function cardWorth(mind: Mind, card: Card, rest: readonly Card[]): number {
  const kind = kindOf(card);
  if (kind === 'worthless' && mind.me === BG && mind.view.options.advanced) return WORTH.karama;
  const spare = ARM_KINDS.includes(kind) && rest.some((held) => kindOf(held) === kind);
  return spare ? 1.5 : WORTH[kind];
}

export function isArm(card: Card): boolean {
  return ARM_KINDS.includes(kindOf(card));
}

export function handIsFull(mind: Mind): boolean {
  return mind.hand.length >= FACTIONS[mind.me].handLimit;
}
