// Finds every piece ground of its own. It knows only footprints, so any kind of token can join.
import { type Location, STRONGHOLDS, TERRITORIES, territoryOf } from '../../data/index.ts';
import { around, type Disc, type Footprint, footprintOf, isClear, movedTo } from '../geometry/footprints.ts';
import { distance, type Point } from '../geometry/geometry.ts';
import { anchorOf, courtOf, spotsOf } from './anchors.ts';
import { EDGE } from './detail.ts';

export interface Placeable {
  at: Location;
  /** Covers all that is drawn, in pixels. */
  discs: readonly Disc[];
  /** It takes what room is left, so that the others stay where they were without it. */
  last?: boolean;
}

export interface Placement extends Footprint {
  /** Set if its location had no room: the point there to which it is tied by a line. */
  tether: Point | null;
}

const COURTS = STRONGHOLDS.map((id) => TERRITORIES[id].locations[0]);
const COURT_RADIUS = 50;
/** The distance between neighbours in one location, in pixels. */
const PITCH = 29;

/** A location's pieces would like to stand in rows round its anchor. */
function seatOf(at: Location, index: number, count: number, size: number): Point {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const { x, y } = anchorOf(at);
  return {
    x: x + ((index % columns) - (columns - 1) / 2) * PITCH * size,
    y: y + (Math.floor(index / columns) - (rows - 1) / 2) * PITCH * size,
  };
}

function place(at: Location, seat: Point, shape: Footprint, size: number, taken: readonly Footprint[]): Placement {
  const isFree = (point: Point): boolean => isClear(movedTo(shape, point), taken);
  const onChart = ({ x, y }: Point): boolean => Math.max(Math.abs(x), Math.abs(y)) + shape.reach <= EDGE;
  const margin = Math.min(9 * size, COURTS.includes(at) ? 10 : 24);
  const inside = spotsOf(at)
    .filter(({ room }) => room > 4)
    .map((spot) => ({ spot, cost: distance(spot, seat) + 2 * Math.max(0, margin - spot.room) }))
    .sort((a, b) => a.cost - b.cost)
    .find(({ spot }) => onChart(spot) && isFree(spot));
  if (inside) return { ...movedTo(shape, inside.spot), tether: null };

  // A piece that stood on another stronghold would seem to hold it.
  const territory = territoryOf(at);
  const courts = STRONGHOLDS.filter((id) => id !== territory).map(courtOf);
  const suits = (point: Point): boolean =>
    onChart(point) && courts.every((court) => distance(court, point) > COURT_RADIUS + 11 * size) && isFree(point);
  const tether = anchorOf(at);
  const nextDoor = TERRITORIES[territory].locations
    .flatMap((other) => (other === at ? [] : spotsOf(other)))
    .map((spot) => ({ spot, away: distance(spot, tether) }))
    .filter(({ away }) => away < 4 * PITCH * size)
    .sort((a, b) => a.away - b.away)
    .find(({ spot }) => suits(spot));
  if (nextDoor) return { ...movedTo(shape, nextDoor.spot), tether };
  for (const point of around(tether, 5 * size, 2 * EDGE)) if (suits(point)) return { ...movedTo(shape, point), tether };
  // A chart too small for all its pieces spills over its edge.
  for (const point of around(tether, 12 * size)) if (isFree(point)) return { ...movedTo(shape, point), tether };
  throw new Error('Rings without a limit have no end.');
}

/** Where each piece stands, at `size` units to a pixel. None overlaps another, or anything that is `fixed`. */
export function placePieces(pieces: readonly Placeable[], size: number, fixed: readonly Footprint[]): Placement[] {
  const queue = pieces.map((piece, order) => {
    const group = pieces.filter(({ at, last }) => at === piece.at && !last);
    const index = group.indexOf(piece);
    // Every location seats its first piece before any seats a second, and strongholds go first.
    const rank = piece.last ? 2 * pieces.length : 2 * index + (COURTS.includes(piece.at) ? 0 : 1);
    return { piece, order, rank, seat: piece.last ? anchorOf(piece.at) : seatOf(piece.at, index, group.length, size) };
  });
  const taken = [...fixed];
  const placements: Placement[] = [];
  for (const { piece, order, seat } of queue.sort((a, b) => a.rank - b.rank)) {
    placements[order] = place(piece.at, seat, footprintOf(piece.discs, size), size, taken);
    taken.push(placements[order]);
  }
  return placements;
}
