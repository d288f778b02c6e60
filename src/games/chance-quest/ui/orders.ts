import { isFortified, isHostile } from '../rules/board.ts';
import { MAP } from '../rules/map.ts';
import { MOVES_PER_TURN } from '../rules/numbers.ts';
import { forecast } from '../rules/odds.ts';
import { marchToCentre, realmAround } from '../rules/realm.ts';
import type { Step, View } from '../rules/types.ts';

/** What one tap on a territory would have the picked stack do. */
export interface Order {
  to: number;
  /** Several, when the way leads through the player's own land. */
  steps: Step[];
  /** The units that make the last step, those swept up on the way included. */
  movers: number;
  /** That the attack wins, or null if there is no battle. */
  chance: number | null;
}

/** A stack's orders by destination. Another stack that is not a neighbour has none, since a tap picks it instead. */
export function ordersFrom(view: View, from: number): Map<number, Order> {
  const orders = new Map<number, Order>();
  const realm = realmAround(view, from);
  for (const last of realm.land) {
    const way = [last, ...marchToCentre(realm, last)].reverse();
    if (view.movesMade + way.length > MOVES_PER_TURN) break;
    const movers = way.reduce((sum, id) => sum + view.units[id] - 1, 0);
    for (const to of MAP[last].neighbours) {
      const own = view.owners[to] === view.toMove;
      if (to === from || orders.has(to) || (own && last !== from && view.units[to] > 1)) continue;
      const steps = way.map((id, index) => ({ from: id, to: way[index + 1] ?? to }));
      const chance = isHostile(view, view.toMove, to)
        ? forecast(movers, view.units[to], isFortified(view.options, to)).chance
        : null;
      orders.set(to, { to, steps, movers, chance });
    }
  }
  return orders;
}
