// Chooses which names to print, and where. They give way to the pieces, and none is ever made smaller to fit.
import { STRONGHOLDS, TERRITORIES, type Territory } from '../../data/index.ts';
import { around, bar, type Footprint, footprintOf, isClear, movedTo } from '../geometry/footprints.ts';
import { contains, distance, type Point, RADIUS } from '../geometry/geometry.ts';
import { TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { anchorOf, buildingOf, middleOf, spotsOf } from './anchors.ts';
import { type Detail, EDGE, SMALLEST_TEXT, textWidth } from './detail.ts';
import { type Label, LINE_HEIGHT } from './lettering.ts';

export type PrintedName = Label & Footprint;

/** From this scale on a name may overhang its territory, and from the next it may stand beside it. */
const OVERHANG_SCALE = 0.44;
const BESIDE_SCALE = 1;

const BUILDINGS = STRONGHOLDS.map((id) => movedTo(footprintOf([{ x: 0, y: -5, radius: 28 }], 1), buildingOf(id)));

const alternatives = new Map<Territory, Point[]>();

/** Points of a label's territory, starting with its usual one. */
function pointsFor(label: Label): Point[] {
  const points =
    alternatives.get(label.territory) ??
    TERRITORIES[label.territory].locations
      .flatMap(spotsOf)
      .filter(({ room }, index) => room > 9 && index % 2 === 0)
      .sort((a, b) => distance(a, label) - a.room - (distance(b, label) - b.room));
  alternatives.set(label.territory, points);
  return [label, ...points];
}

function print(label: Label, detail: Detail, needed: boolean, taken: readonly Footprint[]): PrintedName | undefined {
  const { territory, lines } = label;
  const discs = lines.flatMap((line, index) =>
    bar(textWidth(line, SMALLEST_TEXT), 7, (index - (lines.length - 1) / 2) * LINE_HEIGHT),
  );
  const shapes = [...new Set([label.tilt, 0])].map((tilt) => ({
    tilt,
    shape: footprintOf(discs, detail.textSize, tilt),
  }));
  const everyDisc = ({ x, y, discs }: Footprint, test: (centre: Point, radius: number) => boolean): boolean =>
    discs.every((disc) => test({ x: x + disc.x, y: y + disc.y }, disc.radius));
  const first = (points: Iterable<Point>, tried: typeof shapes, fits: Parameters<typeof everyDisc>[1]) => {
    for (const point of points) {
      for (const { tilt, shape } of tried) {
        const footprint = movedTo(shape, point);
        if (isClear(footprint, taken) && everyDisc(footprint, fits)) return { ...label, ...footprint, tilt };
      }
    }
  };
  const beside = (centre: Point, limit: number): PrintedName | undefined =>
    first(
      around(centre, 4 * detail.textSize, limit * detail.textSize),
      shapes.slice(-1),
      ({ x, y }, radius) => Math.max(Math.abs(x), Math.abs(y)) + radius < EDGE,
    );

  const close = detail.scale >= BESIDE_SCALE;
  if (STRONGHOLDS.includes(territory)) return beside(anchorOf(middleOf(territory)), close ? 200 : detail.far ? 36 : 48);
  if (detail.far && !needed) return undefined;
  return (
    first(pointsFor(label), shapes, (point) => contains(TERRITORY_OUTLINES[territory], point)) ??
    (needed || detail.scale >= OVERHANG_SCALE
      ? first(pointsFor(label), shapes, ({ x, y }) => Math.hypot(x, y) < RADIUS + 16)
      : undefined) ??
    (needed || close ? beside(label, close ? 200 : detail.far ? 44 : 70) : undefined)
  );
}

/** The names that have room among the things that are `fixed`. Strongholds and those that are `needed` come first. */
export function placeNames(
  labels: readonly Label[],
  detail: Detail,
  needed: readonly Territory[],
  fixed: readonly Footprint[],
): PrintedName[] {
  const rank = ({ territory }: Label): number =>
    needed.includes(territory) ? -2 : STRONGHOLDS.includes(territory) ? -1 : TERRITORY_OUTLINES[territory].length;
  const taken = detail.far ? [...fixed] : [...fixed, ...BUILDINGS];
  return labels
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((label) => {
      const name = print(label, detail, needed.includes(label.territory), taken);
      if (name) taken.push(name);
      return name ?? [];
    });
}
