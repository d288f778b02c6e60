export interface Point {
  x: number;
  y: number;
}

/** The chart is centred on the origin, and this is the radius of its land. */
export const RADIUS = 452;
/** The outer edge of the ring that carries the sector numbers. */
export const RIM = 500;
export const POLE_RADIUS = 88;
export const SECTOR_DEGREES = 20;

/** Bearings start at the bottom of the chart and rise counterclockwise, as the storm travels. */
export function polar(degrees: number, radius: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy });
}

export function contains(outline: readonly Point[], point: Point): boolean {
  let inside = false;
  let previous = outline[outline.length - 1];
  for (const corner of outline) {
    if (corner.y > point.y !== previous.y > point.y) {
      const share = (point.y - corner.y) / (previous.y - corner.y);
      if (point.x < corner.x + share * (previous.x - corner.x)) inside = !inside;
    }
    previous = corner;
  }
  return inside;
}

/** Points of a staggered lattice that lie within an outline, each with its distance from the edge. */
export function latticeIn(outline: readonly Point[], spacing: number): (Point & { room: number })[] {
  const xs = outline.map(({ x }) => x);
  const ys = outline.map(({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const points = [];
  for (let y = top, row = 0; y < bottom; y += spacing * 0.87, row++) {
    for (let x = left + ((row % 2) * spacing) / 2; x < right; x += spacing) {
      const point = { x, y };
      if (!contains(outline, point)) continue;
      let room = Number.POSITIVE_INFINITY;
      for (const corner of outline) room = Math.min(room, distance(point, corner));
      points.push({ x, y, room });
    }
  }
  return points;
}

/** A number from 0 to 1 that depends only on a position, so that details never jump between redraws. */
export function speckle({ x, y }: Point, salt = 0): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453;
  return wave - Math.floor(wave);
}

export function coordinates({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function pathOf(outline: readonly Point[]): string {
  return `M${outline.map(coordinates).join('L')}Z`;
}

/** The part of a sector between two radii. */
export function wedge(sector: number, inner: number, outer: number): string {
  const from = (sector - 0.5) * SECTOR_DEGREES;
  const to = from + SECTOR_DEGREES;
  const at = (degrees: number, radius: number): string => coordinates(polar(degrees, radius));
  return `M${at(from, inner)}L${at(from, outer)}A${outer} ${outer} 0 0 0 ${at(to, outer)}L${at(to, inner)}A${inner} ${inner} 0 0 1 ${at(from, inner)}Z`;
}

export function shifted(outline: readonly Point[], x: number, y: number): Point[] {
  return outline.map((point) => ({ x: point.x + x, y: point.y + y }));
}

/** The outline that runs `depth` inside another, without the corners for which a narrow shape has no room. */
export function inset(outline: readonly Point[], depth: number): Point[] {
  const corner = (index: number): Point => outline[(index + outline.length) % outline.length];
  const area = outline.reduce((sum, { x, y }, index) => sum + x * corner(index + 1).y - y * corner(index + 1).x, 0);
  return outline
    .map(({ x, y }, index) => {
      const [before, after] = [corner(index - 2), corner(index + 2)];
      const step = (Math.sign(area) * depth) / distance(before, after);
      return { x: x - (after.y - before.y) * step, y: y + (after.x - before.x) * step };
    })
    .filter((point) => outline.every((other) => distance(point, other) > depth * 0.9) && contains(outline, point));
}
