import type { Decision, Random, Seat } from 'turnhall/sdk';
import { type Card, without } from './cards.ts';
import { isOver, PARTY_SIZE, SEATS } from './numbers.ts';
import type { Commit, Duel, Mastr } from './types.ts';

function mustCommit(duel: Duel, seat: Seat): boolean {
  return !duel.parties[seat] && !isOver(duel.scores);
}

export function decisions(duel: Duel): Decision[] {
  return SEATS.filter((seat) => mustCommit(duel, seat)).map((seat) => ({
    seat,
    id: `battle-${duel.battles.length + 1}-seat-${seat}`,
    kind: 'commit',
  }));
}

export function choices(duel: Duel, seat: Seat): Mastr['choices'] | null {
  return mustCommit(duel, seat) ? { hand: [...duel.hands[seat]] } : null;
}

/** A time-out is announced, so any fixed rule would tell the rival about the party and the cards kept back. */
export function fallback(duel: Duel, seat: Seat, random: Random): Commit {
  return pickAction({ hand: duel.hands[seat] }, random);
}

function lineUps(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card) => lineUps(without(cards, [card]), size - 1).map((rest) => [card, ...rest]));
}

export function listActions({ hand }: Mastr['choices']): Commit[] {
  return lineUps(hand, PARTY_SIZE).map((party) => ({ type: 'commit', party }));
}

export function pickAction({ hand }: Mastr['choices'], random: Random): Commit {
  return { type: 'commit', party: random.shuffle([...hand]).slice(0, PARTY_SIZE) };
}
