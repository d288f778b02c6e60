import { distance, latticeIn, type Point } from '../geometry/geometry.ts';
import { LOCATION_OUTLINES } from '../geometry/outlines.ts';
import { roomFromLabels } from './lettering.ts';

const PIECE_RADIUS = 19;

interface Ground {
  spots: (Point & { room: number })[];
  anchors: Point[];
}

const grounds = new Map<string, Ground>();

function groundOf(location: string): Ground {
  const ground = grounds.get(location) ?? {
    spots: latticeIn(LOCATION_OUTLINES[location], 5).map((spot) => ({
      ...spot,
      // Standing inside one's own borders matters more than keeping off the lettering.
      room: Math.min(spot.room, 5 + Math.max(0, roomFromLabels(spot)) * 0.8),
    })),
    anchors: [],
  };
  grounds.set(location, ground);
  return ground;
}

function nextAnchor({ spots, anchors }: Ground): Point {
  let best = { spot: spots[0], score: Number.NEGATIVE_INFINITY };
  for (const spot of spots) {
    const gap = Math.min(...anchors.map((anchor) => distance(anchor, spot)));
    const score =
      anchors.length === 0
        ? spot.room
        : Math.min(spot.room, PIECE_RADIUS) + 1.5 * Math.min(0, gap - 2 * PIECE_RADIUS) - gap / 20;
    if (score > best.score) best = { spot, score };
  }
  return { x: best.spot.x, y: best.spot.y };
}

/** Where a location's first, second… piece stands: inside it, off the lettering and clear of the others. */
export function anchorOf(location: string, index = 0): Point {
  const ground = groundOf(location);
  while (ground.anchors.length <= index) ground.anchors.push(nextAnchor(ground));
  return ground.anchors[index];
}
