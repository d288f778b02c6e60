// A development card that its owner could have played, and did not, is likelier to be a victory point.
import type { Random, Seat } from 'turnhall/sdk';
import { points } from '../rules/scoring/points.ts';
import type { CatanEvent } from '../rules/state/events.ts';
import type { State } from '../rules/state/state.ts';

/** The chance of a swap, on top of the odds of a uniform deal. */
const ODDS_OF_A_POINT = 0.4;

/** For each seat, how many of its cards have sat through a turn in which it played none. */
export function idleCards(events: readonly CatanEvent[], seats: number): number[] {
  const held = Array<number>(seats).fill(0);
  const idle = Array<number>(seats).fill(0);
  let turn: { seat: Seat; playable: number } | null = null;
  for (const event of events) {
    if (event.type === 'boughtDevCard') held[event.seat]++;
    if (event.type === 'playedDevCard') {
      held[event.seat] = Math.max(0, held[event.seat] - 1);
      idle[event.seat] = Math.min(idle[event.seat], held[event.seat]);
      turn = null;
    }
    if (event.type === 'turnBegan') {
      if (turn) idle[turn.seat] = turn.playable;
      turn = { seat: event.seat, playable: held[event.seat] };
    }
  }
  return idle;
}

/** Swaps some of the opponents' idle cards in an imagined state for victory points out of its deck. */
export function suspectPoints(state: State, seat: Seat, idle: readonly number[], random: Random): void {
  for (const [other, player] of state.players.entries()) {
    if (other === seat) continue;
    for (const [index, card] of player.devCards.slice(0, idle[other]).entries()) {
      const buried = state.deck.indexOf('victoryPoint');
      const wouldHaveWon = points(state, other) + 1 >= state.options.victoryPoints;
      if (card === 'victoryPoint' || buried < 0 || wouldHaveWon || random.float() > ODDS_OF_A_POINT) continue;
      state.deck = state.deck.with(buried, card);
      player.devCards = player.devCards.with(index, 'victoryPoint');
      player.victoryCards++;
    }
  }
}
