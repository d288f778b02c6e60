// Questions about the map. They take a `Board`, so they read a view as well as the state.
import {
  BEHIND_SHIELD_WALL,
  CITIES,
  type Faction,
  LOCATIONS,
  type Location,
  STRONGHOLDS,
  TERRITORIES,
  type Territory,
  territoryOf,
} from '../data/index.ts';
import type { Board, Group, Stack, Troops } from '../types/index.ts';

export function sizeOf(troops: Troops): number {
  return troops.ordinary + troops.elite;
}

export function totalOf(groups: readonly Troops[]): Troops {
  const total = { ordinary: 0, elite: 0 };
  for (const group of groups) {
    total.ordinary += group.ordinary;
    total.elite += group.elite;
  }
  return total;
}

export function groupOf({ at, ordinary, elite }: Group): Group {
  return { at, ordinary, elite };
}

/** So many forces from these groups, in their order. */
export function takeFrom(groups: readonly Group[], wanted: Troops): Group[] {
  const left = { ...wanted };
  const taken: Group[] = [];
  for (const { at, ordinary, elite } of groups) {
    const group = { at, ordinary: Math.min(ordinary, left.ordinary), elite: Math.min(elite, left.elite) };
    left.ordinary -= group.ordinary;
    left.elite -= group.elite;
    if (sizeOf(group) > 0) taken.push(group);
  }
  return taken;
}

/** So many of these forces, the ordinary ones first. */
export function ordinaryFirst(from: Troops, count: number): Troops {
  const ordinary = Math.min(from.ordinary, count);
  return { ordinary, elite: count - ordinary };
}

export function inStorm(board: Board, at: Location): boolean {
  return board.storm !== null && LOCATIONS[at].sector === board.storm;
}

export function isSheltered(board: Board, territory: Territory): boolean {
  return BEHIND_SHIELD_WALL.includes(territory) ? board.shieldWall : TERRITORIES[territory].kind !== 'sand';
}

/** Whether two locations of one territory are joined within it by locations out of storm, their own included. */
export function joined(board: Board, a: Location, b: Location): boolean {
  const chain = TERRITORIES[territoryOf(a)].locations;
  const [one, other] = [chain.indexOf(a), chain.indexOf(b)];
  return !chain.slice(Math.min(one, other), Math.max(one, other) + 1).some((at) => inStorm(board, at));
}

export function stackAt(board: Board, faction: Faction, at: Location): Stack | undefined {
  return board.stacks.find((stack) => stack.at === at && stack.faction === faction);
}

export function stacksIn(board: Board, faction: Faction, territory: Territory): Stack[] {
  return board.stacks.filter((stack) => stack.territory === territory && stack.faction === faction);
}

/** A faction's forces that the storm does not hold. */
export function freeStacks(board: Board, faction: Faction): Stack[] {
  return board.stacks.filter((stack) => stack.faction === faction && !inStorm(board, stack.at));
}

/** Advisors count here, though they do not occupy. */
export function hasForces(board: Board, faction: Faction | null, territory: Territory): boolean {
  return board.stacks.some((stack) => stack.territory === territory && stack.faction === faction);
}

export function occupies(board: Board, faction: Faction, territory: Territory): boolean {
  return board.stacks.some((stack) => stack.territory === territory && stack.faction === faction && !stack.advisors);
}

export function occupiers(board: Board, territory: Territory): Faction[] {
  const found: Faction[] = [];
  for (const stack of board.stacks) {
    if (stack.territory === territory && !stack.advisors && !found.includes(stack.faction)) found.push(stack.faction);
  }
  return found;
}

export function controller(board: Board, territory: Territory): Faction | null {
  const found = occupiers(board, territory);
  return found.length === 1 ? found[0] : null;
}

export function strongholdsOf(board: Board, faction: Faction): Territory[] {
  return STRONGHOLDS.filter((territory) => controller(board, territory) === faction);
}

/** The strongholds that two other factions occupy. */
export function closedTo(board: Board, faction: Faction): Territory[] {
  const entered: Territory[] = [];
  const closed: Territory[] = [];
  // A stronghold is one location, so each stack in it is another faction's.
  for (const { territory, advisors, faction: owner } of board.stacks) {
    if (owner === faction || advisors || !STRONGHOLDS.includes(territory)) continue;
    (entered.includes(territory) ? closed : entered).push(territory);
  }
  return closed;
}

export function hasOrnithopters(board: Board, faction: Faction): boolean {
  return CITIES.some((city) => occupies(board, faction, city));
}

/** How far a group moves, given its faction's range. */
export function groupRange(board: Board, range: number, advisors: boolean): number {
  return advisors && board.rulings.advisorsWalk ? 1 : range;
}
