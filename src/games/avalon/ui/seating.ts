import type { CSSProperties } from 'react';

type Spot = readonly [x: number, y: number];

/**
 * On a small board the seats keep to the edges, and leave the middle to the tracks. These are the places on the
 * left, clockwise from the bottom. Those on the right mirror them.
 */
// biome-ignore format: a row for each size of table
const EDGE_SPOTS: Record<number, readonly Spot[]> = {
  5: [[0, 1], [-1, 0.4], [-0.55, -1]],
  6: [[0, 1], [-1, 0.5], [-1, -0.5], [0, -1]],
  7: [[0, 1], [-1, 0.6], [-1, -0.3], [-0.4, -1]],
  8: [[0, 1], [-0.7, 1], [-1, 0], [-0.7, -1], [0, -1]],
  9: [[0, 1], [-0.52, 1], [-1, 0.43], [-1, -0.47], [-0.34, -1]],
  10: [[0, 1], [-0.52, 1], [-1, 0.45], [-1, -0.45], [-0.52, -1], [0, -1]],
};

/** A place on the rim of the table, `step` seats clockwise from the viewer's at the bottom. */
export function rimAt(step: number, seats: number): CSSProperties {
  const angle = (2 * Math.PI * step) / seats;
  return {
    '--x': (-Math.sin(angle)).toFixed(3),
    '--y': Math.cos(angle).toFixed(3),
    '--turn': step / seats,
  } as CSSProperties;
}

export function seatAt(step: number, seats: number): CSSProperties {
  const mirrored = step > seats / 2;
  const [x, y] = EDGE_SPOTS[seats][mirrored ? seats - step : step];
  return { ...rimAt(step, seats), '--edge-x': mirrored ? -x : x, '--edge-y': y } as CSSProperties;
}
