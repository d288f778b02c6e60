import { CITIES, STRONGHOLD_INCOME, STRONGHOLDS, TERRITORIES } from '../../data/index.ts';
import type { State } from '../../types/index.ts';
import { controller, sizeOf, stackAt } from '../board.ts';
import { pay } from '../spice.ts';
import type { Fx } from '../steps.ts';

const RATE = 2;
const CITY_RATE = 3;

export function collectionPhase(game: State, fx: Fx): void {
  const cityHolders = CITIES.map((city) => controller(game, city));
  // Two factions share a location only under the storm or as allies; then the earlier in storm order collects first.
  for (const faction of game.stormOrder) {
    for (const { at, faction: owner } of game.stacks) {
      const lying = owner === faction && game.spice[at];
      const stack = lying && stackAt(game, faction, at);
      if (!stack || stack.advisors) continue;
      const amount = Math.min(lying, sizeOf(stack) * (cityHolders.includes(faction) ? CITY_RATE : RATE));
      if (amount === lying) delete game.spice[at];
      else game.spice[at] = lying - amount;
      pay(game, 'bank', faction, amount, 'collection', fx, at);
    }
  }
  if (!game.options.advanced) return;
  for (const territory of STRONGHOLDS) {
    const holder = controller(game, territory);
    if (holder)
      pay(game, 'bank', holder, STRONGHOLD_INCOME[territory] ?? 0, 'income', fx, TERRITORIES[territory].locations[0]);
  }
}
