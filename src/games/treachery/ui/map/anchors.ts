import { type Location, STRONGHOLDS, TERRITORIES, type Territory, territoryOf } from '../../data/index.ts';
import { distance, latticeIn, type Point } from '../geometry/geometry.ts';
import { LOCATION_OUTLINES, TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { roomFromLabels } from './lettering.ts';

/** A point of a location, and how far it is from the border. */
export type Spot = Point & { room: number };

const grounds = new Map<Location, { spots: Spot[]; anchor: Point }>();

/** The middle of a stronghold's walled court. */
export function courtOf(stronghold: Territory): Point {
  const outline = TERRITORY_OUTLINES[stronghold];
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(outline.map(({ x }) => x)), y: middle(outline.map(({ y }) => y)) };
}

/** A stronghold's building stands at the back of its court, and leaves the front to the garrison. */
export function buildingOf(stronghold: Territory): Point {
  const { x, y } = courtOf(stronghold);
  return { x, y: y - 16 };
}

function survey(at: Location): { spots: Spot[]; anchor: Point } {
  const spots = latticeIn(LOCATION_OUTLINES[at], 7);
  const building = STRONGHOLDS.includes(territoryOf(at)) && buildingOf(territoryOf(at));
  // Standing inside one's own borders matters more than keeping off the lettering.
  const scores = spots.map((spot) =>
    building
      ? -distance(spot, { x: building.x, y: building.y + 46 })
      : Math.min(spot.room, 9 + Math.max(0, roomFromLabels(spot)) * 0.8),
  );
  const { x, y } = spots[scores.indexOf(Math.max(...scores))];
  return { spots, anchor: { x, y } };
}

function groundOf(at: Location): { spots: Spot[]; anchor: Point } {
  const ground = grounds.get(at) ?? survey(at);
  grounds.set(at, ground);
  return ground;
}

/** Where a location's first piece stands, if nothing is in its way. */
export const anchorOf = (at: Location): Point => groundOf(at).anchor;

export const spotsOf = (at: Location): readonly Spot[] => groundOf(at).spots;

export function middleOf(territory: Territory): Location {
  const { locations } = TERRITORIES[territory];
  return locations[Math.floor(locations.length / 2)];
}
