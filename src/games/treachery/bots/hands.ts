// What cards are worth, and what the other hands are likely to hold.
import {
  BG,
  CARD_IDS,
  type Card,
  type CardKind,
  FACTIONS,
  type Faction,
  kindOf,
  TREACHERY_DECK,
} from '../data/index.ts';
import { without } from '../rules/hands.ts';
import type { Mind } from './mind.ts';

/** One card stands for each kind that matters in battle. */
export const WEAPONS: Card[] = ['crysknife', 'chaumas', 'lasgun'];
export const DEFENSES: Card[] = ['shield', 'snooper'];
const ARMS = [...WEAPONS, ...DEFENSES];
const ARM_KINDS = ARMS.map(kindOf);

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

/** The kinds of weapon and defense that a hand may hold, and how likely that is. */
export interface Kit {
  chance: number;
  weapons: Card[];
  defenses: Card[];
}

/** A kit is a set of bits, one for each of `ARMS`. */
const BITS = [0, ...ARMS.map((_, index) => 1 << index)];
const SLOTS = new Map(CARD_IDS.map((card) => [card, ARM_KINDS.indexOf(kindOf(card)) + 1]));

function bitOf(card: Card): number {
  return BITS[SLOTS.get(card) ?? 0];
}

const KITS = Array.from({ length: 1 << ARMS.length }, (_, bits) => ({
  weapons: WEAPONS.filter((card) => bits & bitOf(card)),
  defenses: DEFENSES.filter((card) => bits & bitOf(card)),
}));

export function unseenCards(mind: Mind): Card[] {
  const { players, discards } = mind.view;
  const placed = players.flatMap(({ faction }) => mind.cardsOf(faction));
  return without(TREACHERY_DECK, [...discards, ...placed]);
}

/** The chance that a card drawn from these sets each of `BITS`. */
export function drawFrom(pool: readonly Card[]): number[] {
  const shares = BITS.map(() => 0);
  for (const card of pool) shares[SLOTS.get(card) ?? 0] += 1 / pool.length;
  return pool.length > 0 ? shares : BITS.map((bit) => Number(bit === 0));
}

/** Every kit of a hand with some known cards, and one more for each draw. */
export function kitsFrom(known: readonly Card[], draws: readonly number[][]): Kit[] {
  const chances = new Float64Array(KITS.length);
  chances[known.reduce((bits, card) => bits | bitOf(card), 0)] = 1;
  for (const shares of draws) {
    // A draw only adds bits, so going downwards never meets a kit twice.
    for (let bits = KITS.length - 1; bits >= 0; bits--) {
      const chance = chances[bits];
      chances[bits] = 0;
      for (let slot = 0; chance > 0 && slot < BITS.length; slot++) chances[bits | BITS[slot]] += chance * shares[slot];
    }
  }
  const found: Kit[] = [];
  for (let bits = 0; bits < KITS.length; bits++) {
    const { weapons, defenses } = KITS[bits];
    if (chances[bits] > 0) found.push({ chance: chances[bits], weapons, defenses });
  }
  return found;
}

/** What a faction left out of its last plan, and how many unseen cards it has had since. */
function lastShowing(mind: Mind, faction: Faction): { lacked: CardKind[]; since: number } {
  let since = 0;
  for (const event of mind.memory.cardEvents.toReversed()) {
    if (event.type === 'cardsGivenBack') break;
    if (!('faction' in event) || event.faction !== faction) continue;
    if (event.type === 'cardSold' || event.type === 'cardDrawn') since += Number(event.card === null);
    if (event.type !== 'planRevealed' || event.plan.leader === null) continue;
    const { weapon, defense } = event.plan;
    const lacked = [...(weapon && isArm(weapon) ? [] : WEAPONS), ...(defense && isArm(defense) ? [] : DEFENSES)];
    return { lacked: lacked.map(kindOf), since };
  }
  return { lacked: [], since };
}

export function kitsOf(mind: Mind, faction: Faction, unseen: readonly Card[]): Kit[] {
  const known = mind.cardsOf(faction);
  const length = mind.player(faction).handSize - known.length;
  if (length === 0) return kitsFrom(known, []);
  const blind = drawFrom(unseen);
  if (!mind.style.readsFoes) return kitsFrom(known, Array(length).fill(blind));
  const { lacked, since } = lastShowing(mind, faction);
  // A card may have been held back on purpose, so the lacking kinds keep some of their chance.
  const others = unseen.filter((card) => !lacked.includes(kindOf(card)));
  const older = drawFrom([...unseen, ...others, ...others]);
  return kitsFrom(
    known,
    Array.from({ length }, (_, index) => (index < since ? blind : older)),
  );
}
