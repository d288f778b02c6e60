import { BG, type Faction, type Location, TERRITORIES, type Territory, territoryOf } from '../data/index.ts';
import type { Group, LossCause, RefusalFacts, Stack, State, Troops, Verdict } from '../types/index.ts';
import { groupOf, inStorm, sizeOf, stackAt, totalOf } from './board.ts';
import { type Fx, present } from './steps.ts';

export function add(to: Troops, troops: Troops): void {
  to.ordinary += troops.ordinary;
  to.elite += troops.elite;
}

export function subtract(from: Troops, troops: Troops): void {
  from.ordinary -= troops.ordinary;
  from.elite -= troops.elite;
}

export function troopsOf({ ordinary, elite }: Troops): Troops {
  return { ordinary, elite };
}

/** Bene Gesserit forces take the type of those already in the territory, whatever `advisors` says. */
export function place(game: State, faction: Faction, at: Location, troops: Troops, advisors = false): void {
  const stack = stackAt(game, faction, at);
  if (stack) {
    add(stack, troops);
  } else if (sizeOf(troops) > 0) {
    const territory = territoryOf(at);
    const kin =
      faction === BG ? game.stacks.find((other) => other.territory === territory && other.faction === BG) : null;
    game.stacks.push({
      ordinary: troops.ordinary,
      elite: troops.elite,
      at,
      faction,
      territory,
      advisors: kin?.advisors ?? advisors,
    });
  }
}

export function placeFromReserves(game: State, faction: Faction, at: Location, troops: Troops, advisors = false): void {
  subtract(game.players[faction].reserves, troops);
  place(game, faction, at, troops, advisors);
}

/** Takes forces off the board, and returns how many they were. */
export function lift(game: State, faction: Faction, groups: readonly Group[]): Troops {
  const total = totalOf(groups);
  for (const group of groups) {
    if (sizeOf(group) === 0) continue;
    const stack = present(stackAt(game, faction, group.at));
    subtract(stack, group);
    if (sizeOf(stack) === 0) game.stacks.splice(game.stacks.indexOf(stack), 1);
  }
  return total;
}

export function kill(game: State, faction: Faction, group: Group, cause: LossCause, fx: Fx): void {
  if (sizeOf(group) === 0) return;
  fx.log?.announce({ type: 'forcesLost', faction, group: groupOf(group), cause });
  if (faction === 'atreides' && (cause === 'battle' || cause === 'explosion')) game.atreidesLosses += sizeOf(group);
  add(game.players[faction].tanks, lift(game, faction, [groupOf(group)]));
}

export function killAll(game: State, stacks: readonly Stack[], cause: LossCause, fx: Fx): void {
  for (const stack of stacks) kill(game, stack.faction, stack, cause, fx);
}

export function loseSpice(game: State, at: Location, cause: LossCause, fx: Fx): void {
  const amount = game.spice[at];
  if (!amount) return;
  delete game.spice[at];
  fx.log?.announce({ type: 'spiceLost', at, amount, cause });
}

/** Destroys all spice in a territory, and all forces but those of the spared. */
export function devastate(
  game: State,
  territory: Territory,
  spared: readonly (Faction | null)[],
  cause: LossCause,
  fx: Fx,
): void {
  for (const at of TERRITORIES[territory].locations) loseSpice(game, at, cause, fx);
  killAll(
    game,
    game.stacks.filter((stack) => stack.territory === territory && !spared.includes(stack.faction)),
    cause,
    fx,
  );
}

export function checkEnough(where: RefusalFacts['tooFewForces']['where'], have: Troops, want: Troops): Verdict {
  if (want.ordinary <= have.ordinary && want.elite <= have.elite) return undefined;
  return { code: 'tooFewForces', where, have: troopsOf(have), want: troopsOf(want) };
}

/** The groups must be the player's own. One location may be named more than once. */
export function checkOwned(game: State, me: Faction, groups: readonly Group[]): Verdict {
  for (const { at } of groups) {
    const want = totalOf(groups.filter((group) => group.at === at));
    const refusal = checkEnough(at, stackAt(game, me, at) ?? { ordinary: 0, elite: 0 }, want);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Forces that leave together come from one territory, and none of them from the storm. */
export function checkDeparture(game: State, me: Faction, groups: readonly Group[]): Verdict {
  if (groups.length === 0 || groups.some((group) => sizeOf(group) === 0)) return { code: 'noForces' };
  if (groups.some((group) => territoryOf(group.at) !== territoryOf(groups[0].at))) return { code: 'oneTerritory' };
  const held = groups.find((group) => inStorm(game, group.at));
  return held ? { code: 'inStorm', at: held.at } : checkOwned(game, me, groups);
}
