// The first step of a 7.
import type { Seat } from 'turnhall/sdk';
import { countsOf, toCards, total, transfer } from '../components/cards.ts';
import type { Resource } from '../components/names.ts';
import { checkHolds } from '../state/hands.ts';
import type { Refusal } from '../state/refusals.ts';
import type { State } from '../state/state.ts';
import type { Log } from '../state/types.ts';

function awaitDiscards(state: State): void {
  state.phase = state.players.some((player) => player.owes > 0) ? 'discard' : 'moveRobber';
}

export function demandDiscards(state: State): void {
  for (const player of state.players) {
    const held = total(player.hand);
    player.owes = held > state.options.discardLimit ? Math.floor(held / 2) : 0;
  }
  awaitDiscards(state);
}

export function checkDiscard(state: State, seat: Seat, resources: readonly Resource[]): Refusal | undefined {
  const player = state.players[seat];
  if (player.owes === 0) return { code: 'nothingToDiscard' };
  if (resources.length !== player.owes)
    return { code: 'wrongDiscardCount', owed: player.owes, named: resources.length };
  return checkHolds(player, countsOf(resources));
}

export function discard(state: State, seat: Seat, resources: readonly Resource[], log: Log): void {
  const player = state.players[seat];
  const cards = countsOf(resources);
  transfer(player.hand, state.bank, cards);
  player.owes = 0;
  log?.announce({ type: 'discarded', seat, cards: toCards(cards) });
  awaitDiscards(state);
}
