import { type Game, playOut, type Random } from 'turnhall/sdk';
import { clone } from '../rules/state.ts';
import type { Duel, Mastr } from '../rules/types.ts';

const PLAYOUTS = 120;

/** Random play from the true hands. The deck is shuffled each time, so that later draws count as luck. */
export function estimate(game: Game<Mastr>, duel: Duel, random: Random): number[] {
  const wins = [0, 0];
  for (let count = 0; count < PLAYOUTS; count++) {
    const copy = clone(duel);
    random.shuffle(copy.deck);
    for (const seat of playOut(game, copy, random).result?.winners ?? []) wins[seat]++;
  }
  return wins.map((count) => count / PLAYOUTS);
}
