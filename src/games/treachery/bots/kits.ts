// The weapons and defenses that another hand is likely to hold.
import { CARD_IDS, type Card, type CardKind, type Faction, kindOf } from '../data/index.ts';
import { ARM_KINDS, ARMS, DEFENSES, isArm, WEAPONS } from './cards.ts';
import type { Mind } from './mind.ts';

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

/** The chance that a card drawn from these sets each of `BITS`. */
function drawFrom(pool: readonly Card[]): number[] {
  const shares = BITS.map(() => 0);
  for (const card of pool) shares[SLOTS.get(card) ?? 0] += 1 / pool.length;
  return pool.length > 0 ? shares : BITS.map((bit) => Number(bit === 0));
}

/** Every kit of a hand with some known cards, and one more for each draw. */
function kitsFrom(known: readonly Card[], draws: readonly number[][]): Kit[] {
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

/** What a faction left out of its last plan, whether that plan tried to win, and how many unseen cards it has had since. */
function lastShowing(mind: Mind, faction: Faction): { lacked: CardKind[]; since: number; tried: boolean } {
  let since = 0;
  const { events } = mind;
  for (let index = events.length - 1; index >= 0; index--) {
    const event = events[index];
    if (event.type === 'cardsGivenBack') break;
    if (!('faction' in event) || event.faction !== faction) continue;
    if (event.type === 'cardSold' || event.type === 'cardDrawn') since += Number(event.card === null);
    if (event.type !== 'planRevealed' || event.plan.leader === null) continue;
    const { weapon, defense } = event.plan;
    const lacked = [...(weapon && isArm(weapon) ? [] : WEAPONS), ...(defense && isArm(defense) ? [] : DEFENSES)];
    return { lacked: lacked.map(kindOf), since, tried: event.plan.dial > 0 || lacked.length < ARMS.length };
  }
  return { lacked: [], since, tried: false };
}

export function kitsOf(mind: Mind, faction: Faction): Kit[] {
  const { unseen } = mind;
  const known = mind.cardsOf(faction);
  const length = mind.player(faction).handSize - known.length;
  if (length === 0) return kitsFrom(known, []);
  const blind = drawFrom(unseen);
  if (!mind.style.readsFoes) return kitsFrom(known, Array(length).fill(blind));
  const { lacked, since, tried } = lastShowing(mind, faction);
  // A card may have been held back on purpose, most of all from a battle given up, so the lacking kinds keep some chance.
  const others = unseen.filter((card) => !lacked.includes(kindOf(card)));
  const older = drawFrom(unseen.concat(...Array(tried ? 6 : 1).fill(others)));
  return kitsFrom(
    known,
    Array.from({ length }, (_, index) => (index < since ? blind : older)),
  );
}
