import { type Point, polar } from './geometry.ts';

export interface Disc extends Point {
  radius: number;
}

/** The ground that a piece or a name takes up: discs round a point, none of which goes beyond `reach`. */
export interface Footprint extends Point {
  discs: readonly Disc[];
  reach: number;
}

/** Discs, at `size` times their own size and turned clockwise by `tilt` degrees, round the origin. */
export function footprintOf(discs: readonly Disc[], size: number, tilt = 0): Footprint {
  const { x: sin, y: cos } = polar(tilt, size);
  const turned = discs.map(({ x, y, radius }) => ({
    x: x * cos - y * sin,
    y: x * sin + y * cos,
    radius: radius * size,
  }));
  return { x: 0, y: 0, discs: turned, reach: Math.max(...turned.map(({ x, y, radius }) => Math.hypot(x, y) + radius)) };
}

export const movedTo = ({ discs, reach }: Footprint, { x, y }: Point): Footprint => ({ x, y, discs, reach });

/** A row of discs under a line of text. */
export function bar(width: number, radius: number, y = 0): Disc[] {
  const length = Math.max(0, width - 1.4 * radius);
  const gaps = Math.ceil(length / radius) || 1;
  return Array.from({ length: gaps + 1 }, (_, index) => ({ x: length * (index / gaps - 0.5), y, radius }));
}

const within = (x: number, y: number, reach: number): boolean => x * x + y * y < reach * reach;

export function overlap(a: Footprint, b: Footprint): boolean {
  const [x, y] = [a.x - b.x, a.y - b.y];
  return (
    within(x, y, a.reach + b.reach) &&
    a.discs.some((one) => b.discs.some((two) => within(x + one.x - two.x, y + one.y - two.y, one.radius + two.radius)))
  );
}

export const isClear = (footprint: Footprint, taken: readonly Footprint[]): boolean =>
  !taken.some((other) => overlap(footprint, other));

/** Points on ever wider rings round a centre, about `step` apart, out to `limit`. Each ring starts at the bottom. */
export function* around(centre: Point, step: number, limit = Number.POSITIVE_INFINITY): Generator<Point> {
  yield centre;
  for (let ring = 1; ring * step <= limit; ring++) {
    for (let index = 0; index < 6 * ring; index++) {
      const { x, y } = polar(((index % 2 ? -60 : 60) * Math.ceil(index / 2)) / ring, ring * step);
      yield { x: centre.x + x, y: centre.y + y };
    }
  }
}
