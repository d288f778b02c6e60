// The chart's small marks, joined into a handful of paths so that they cost next to nothing to draw.
import { TERRITORIES, TERRITORY_IDS } from '../../data/index.ts';
import { coordinates, latticeIn, type Point, speckle } from '../geometry/geometry.ts';
import { CRAGS, TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { roomFromLabels } from './lettering.ts';

function scatter(kind: string, spacing: number, margin: number): Point[] {
  return TERRITORY_IDS.filter((id) => TERRITORIES[id].kind === kind)
    .flatMap((id) => latticeIn(TERRITORY_OUTLINES[id], spacing))
    .filter((spot) => spot.room > margin && roomFromLabels(spot) > margin)
    .map((spot) => ({
      x: spot.x + (speckle(spot, 1) - 0.5) * spacing * 0.45,
      y: spot.y + (speckle(spot, 2) - 0.5) * spacing * 0.45,
    }));
}

function draw(spots: Point[], shape: (size: number) => string): string {
  return spots.map((spot) => `M${coordinates(spot)}${shape(Math.round(6 + 5 * speckle(spot, 3)))}`).join('');
}

const dunes = scatter('sand', 25, 10).filter((spot) => speckle(spot) < 0.62);
const peaks = [
  ...scatter('rock', 19, 9).filter((spot) => speckle(spot) < 0.7),
  ...CRAGS.flatMap((crag) => latticeIn(TERRITORY_OUTLINES[crag], 9)).filter(({ room }) => room > 5),
];

export const DUNES = draw(
  dunes,
  (size) => `m${-size} 2q${size / 2} 0 ${size} -5q${size / 4} 4 ${size} 5q${-size} 1 ${-size} -3q-3 3 ${-size} 3z`,
);
export const LIT_SLOPES = draw(peaks, (size) => `m0 -6l${-size} ${size + 1}l${size + 1} 1l-2 ${-size / 2}z`);
export const SHADED_SLOPES = draw(peaks, (size) => `m0 -6l${size} ${size + 1}l${1 - size} 1l-2 ${-size / 2}z`);
export const FROST = draw(scatter('polar', 27, 12), () => 'm-4 0h8m-6 -3.5l4 7m0 -7l-4 7');
