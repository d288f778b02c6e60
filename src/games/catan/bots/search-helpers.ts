// Helpers that the searches share.
import type { Seat } from 'turnhall/sdk';
import { QuickRandom } from 'turnhall/sdk';
import type { Action } from '../rules/directives/actions.ts';
import { apply } from '../rules/play/dispatch.ts';
import { clone, type State } from '../rules/state/state.ts';

/** A search weighs every outcome of a roll or a theft itself, so this random source is never used. */
const UNHEARD = { chance: new QuickRandom('unused'), log: null };

export function after(state: State, seat: Seat, actions: readonly Action[]): State {
  const next = clone(state);
  for (const action of actions) apply(next, seat, action, UNHEARD);
  return next;
}

/** The items from the best to the worst. */
export function ranked<Item>(items: readonly Item[], worth: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, worth: worth(item) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ item }) => item);
}

export function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  if (items.length === 1) return items[0];
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

export function mean<Item>(items: readonly Item[], worth: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + worth(item), 0) / items.length;
}

/** A copy in which the roll, the robber and any offer are over, and the active player may build. */
export function inMainPhase(state: State): State {
  const main = clone(state);
  main.phase = 'main';
  main.rolled = true;
  main.offer = null;
  return main;
}
