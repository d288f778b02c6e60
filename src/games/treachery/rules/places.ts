// Where forces may go.
import {
  BG,
  type Faction,
  LOCATION_IDS,
  LOCATIONS,
  type Location,
  POLAR_SINK,
  SECTORS,
  STRONGHOLDS,
  type Territory,
  tableOf,
  territoryOf,
} from '../data/index.ts';
import type { State, Verdict } from '../types/index.ts';
import { closedTo, hasForces, inStorm, occupiers } from './board.ts';
import { allyOf } from './players.ts';

const OUT_OF_STORM = Array.from({ length: SECTORS }, (_, storm) =>
  LOCATION_IDS.filter((at) => LOCATIONS[at].sector !== storm),
);

export function outside(locations: Location[], barred: readonly Territory[]): Location[] {
  return barred.length === 0 ? locations : locations.filter((at) => !barred.includes(territoryOf(at)));
}

export function openLocations(game: State, barred: readonly Territory[]): Location[] {
  return outside(OUT_OF_STORM[game.storm ?? 0], barred);
}

/** The territories that a faction has promised, in a deal, to stay out of. */
export function keptOutOf(game: State, faction: Faction): Territory[] {
  const barred: Territory[] = [];
  for (const { accepted, terms } of game.deals) {
    for (const term of terms)
      if (accepted && term.kind === 'keepOut' && term.by === faction) barred.push(term.territory);
  }
  return barred;
}

/** Where a move or a ride may not end, because allies keep apart. */
export function allyTerritories(game: State, faction: Faction): Territory[] {
  return barredBy(game, allyOf(game, faction));
}

export function barredBy({ stacks }: Pick<State, 'stacks'>, ally: Faction | null): Territory[] {
  return stacks.filter((stack) => stack.faction === ally && stack.at !== POLAR_SINK).map((stack) => stack.territory);
}

export function hasAdvisors(game: State, faction: Faction, territory: Territory): boolean {
  return faction === BG && game.stacks.some((stack) => stack.advisors && stack.territory === territory);
}

/** The closed strongholds, but for those in which the forces would arrive as advisors. */
export function closedOnArrival(game: State, faction: Faction): Territory[] {
  return closedTo(game, faction).filter((territory) => !hasAdvisors(game, faction, territory));
}

export function checkEntry(game: State, me: Faction, territory: Territory, asAdvisors = false): Verdict {
  if (!asAdvisors && STRONGHOLDS.includes(territory) && closedOnArrival(game, me).includes(territory)) {
    return { code: 'closed', territory, occupiers: occupiers(game, territory) };
  }
  return keptOutOf(game, me).includes(territory) ? { code: 'keptOut', territory } : undefined;
}

export function checkArrival(game: State, me: Faction, to: Location, asAdvisors = false): Verdict {
  return inStorm(game, to) ? { code: 'inStorm', at: to } : checkEntry(game, me, territoryOf(to), asAdvisors);
}

export function checkApart(game: State, me: Faction, territory: Territory): Verdict {
  const ally = allyOf(game, me);
  return ally && allyTerritories(game, me).includes(territory) ? { code: 'allyThere', territory, ally } : undefined;
}

const INDEX = tableOf(LOCATION_IDS, (at) => LOCATION_IDS.indexOf(at));
const NODES = LOCATION_IDS.map((at) => ({
  ...LOCATIONS[at],
  neighbours: LOCATIONS[at].neighbours.map((other) => INDEX[other]),
}));

/** Every location within range, nearest first, by paths that avoid the storm and enter no closed stronghold. */
function search(from: Location, range: number, storm: number | null, closed: readonly Territory[]): Location[] {
  const seen = new Uint8Array(NODES.length);
  const found: Location[] = [];
  let ring = [INDEX[from]];
  for (let distance = 0; distance <= range; distance++) {
    const beyond: number[] = [];
    // Steps within a territory cost nothing, so they lengthen the ring that is being walked.
    for (const index of ring) {
      if (seen[index]) continue;
      seen[index] = 1;
      found.push(LOCATION_IDS[index]);
      for (const neighbour of NODES[index].neighbours) {
        const { sector, territory } = NODES[neighbour];
        if (seen[neighbour] || (sector !== null && sector === storm)) continue;
        if (territory === NODES[index].territory) ring.push(neighbour);
        else if (distance < range && !closed.includes(territory)) beyond.push(neighbour);
      }
    }
    ring = beyond;
  }
  return found.slice(1);
}

const REMEMBERED = 30_000;
const reaches = new Map<number, Location[]>();

/** Where forces can move from a location. The answer is remembered and shared, so it must not be changed. */
export function reachFrom(
  from: Location,
  range: number,
  storm: number | null,
  closed: readonly Territory[],
): Location[] {
  let shut = 0;
  for (const territory of closed) shut |= 1 << STRONGHOLDS.indexOf(territory);
  const key = ((range * 32 + shut) * (SECTORS + 1) + (storm ?? SECTORS)) * NODES.length + INDEX[from];
  let reach = reaches.get(key);
  if (!reach) {
    if (reaches.size >= REMEMBERED) reaches.clear();
    reach = search(from, range, storm, closed);
    reaches.set(key, reach);
  }
  return reach;
}

const LONGEST_PATH = 15;

/** The number of borders on the shortest open path, or null if there is none. */
export function distance(
  from: Location,
  to: Location,
  storm: number | null,
  closed: readonly Territory[],
): number | null {
  for (let range = 0; range <= LONGEST_PATH; range++)
    if (reachFrom(from, range, storm, closed).includes(to)) return range;
  return null;
}

export function mayArriveAsFighters(game: State, territory: Territory): boolean {
  return (
    !hasForces(game, BG, territory) &&
    !closedTo(game, BG).includes(territory) &&
    !game.shipping?.accompanied.includes(territory)
  );
}
