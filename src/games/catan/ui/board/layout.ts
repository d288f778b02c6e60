// Where things lie on the drawn board, in SVG units. A hex has a radius of 60.
import type { Geometry, Point } from '../../rules/components/geometry.ts';
import type { Placement } from '../../rules/directives/coordinates.ts';

const RADIUS = 60;
const BOAT_DISTANCE = 42;
/** The room that a boat or a coastal city needs around its centre. */
const MARGIN = 30;

export function drawnAt({ x, y }: Point): Point {
  return { x: (x * RADIUS * Math.sqrt(3)) / 2, y: (y * RADIUS) / 2 };
}

export function translate({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

export function edgeEnds(geometry: Geometry, edge: number): [Point, Point] {
  const { start, end } = geometry.edges[edge];
  return [drawnAt(geometry.vertices[start]), drawnAt(geometry.vertices[end])];
}

export function edgeAngle(geometry: Geometry, edge: number): number {
  const [start, end] = edgeEnds(geometry, edge);
  return Math.round((Math.atan((end.y - start.y) / (end.x - start.x)) * 180) / Math.PI);
}

export function centreOf(geometry: Geometry, { piece, at }: Placement): Point {
  if (piece === 'robber') return drawnAt(geometry.hexes[at]);
  if (piece !== 'road') return drawnAt(geometry.vertices[at]);
  const [start, end] = edgeEnds(geometry, at);
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
}

/** A harbour's boat is drawn out at sea, at right angles to the harbour's edge. */
export function boatPosition(geometry: Geometry, edge: number): Point {
  const { start, end } = geometry.edges[edge];
  const [shore] = geometry.hexes.filter(({ vertices }) => vertices.includes(start) && vertices.includes(end));
  const land = drawnAt(shore);
  const quay = centreOf(geometry, { piece: 'road', at: edge });
  const reach = BOAT_DISTANCE / Math.hypot(quay.x - land.x, quay.y - land.y);
  return { x: quay.x + (quay.x - land.x) * reach, y: quay.y + (quay.y - land.y) * reach };
}

/** Fits the island and its boats tightly, as a phone has no room to spare. */
export function viewBoxOf(geometry: Geometry): string {
  const points = [
    ...geometry.vertices.map(drawnAt),
    ...geometry.harbourEdges.map((edge) => boatPosition(geometry, edge)),
  ];
  const span = (axis: keyof Point): [number, number] => {
    const along = points.map((point) => Math.round(point[axis]));
    const least = Math.min(...along) - MARGIN;
    return [least, Math.max(...along) + MARGIN - least];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return `${x} ${y} ${width} ${height}`;
}

/** A closed curve `reach` beyond the outer vertices. Its wobble depends on position alone, so it never jumps. */
export function coastline(geometry: Geometry, reach: number): string {
  const middle = drawnAt({ x: geometry.width / 2, y: geometry.height / 2 });
  const points = geometry.vertices
    .filter(({ hexes }) => hexes.length < 3)
    .map((vertex) => {
      const { x, y } = drawnAt(vertex);
      const bearing = Math.atan2(y - middle.y, x - middle.x);
      const out = reach + 3.5 * Math.sin(vertex.id * 7 + reach) + (vertex.hexes.length === 1 ? 6 : 0);
      return { bearing, x: x + out * Math.cos(bearing), y: y + out * Math.sin(bearing) };
    })
    .sort((a, b) => a.bearing - b.bearing);
  const halfway = (index: number): string => {
    const [a, b] = [points[index], points[(index + 1) % points.length]];
    return `${Math.round((a.x + b.x) / 2)} ${Math.round((a.y + b.y) / 2)}`;
  };
  const curves = points.map(({ x, y }, index) => `Q${Math.round(x)} ${Math.round(y)} ${halfway(index)}`);
  return `M${halfway(points.length - 1)}${curves.join('')}z`;
}

/** Which of `points` an arrow key leads to, or -1. Straying from the arrow's line counts double. */
export function nearestTowards(points: readonly Point[], from: Point, arrow: Point): number {
  const costs = points.map(({ x, y }) => {
    const ahead = (x - from.x) * arrow.x + (y - from.y) * arrow.y;
    const aside = Math.abs((x - from.x) * arrow.y - (y - from.y) * arrow.x);
    return ahead > 1 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}

/** How far a point is from the nearest other one. */
export function roomAround(point: Point, points: readonly Point[]): number {
  return Math.min(...points.map(({ x, y }) => Math.hypot(x - point.x, y - point.y) || Number.POSITIVE_INFINITY));
}
