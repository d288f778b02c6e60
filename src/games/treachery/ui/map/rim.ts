import { SECTORS } from '../../data/index.ts';
import { type Footprint, footprintOf, movedTo } from '../geometry/footprints.ts';
import { polar, RADIUS, RIM, SECTOR_DEGREES } from '../geometry/geometry.ts';
import type { Detail } from './detail.ts';

/** On a smaller map a sector has no room for a circle beside its number. */
const CIRCLES_SCALE = 0.2;

export interface RimLayout {
  /** By sector. */
  numbers: Footprint[];
  /** In the order of the sectors given, or none. */
  circles: Footprint[];
}

/** Where the sectors' numbers stand on the rim, and the players' circles that share some of those sectors. */
export function rimLayout(circleSectors: readonly number[], { scale, textSize }: Detail): RimLayout {
  const shown = scale < CIRCLES_SCALE ? [] : circleSectors;
  const markAt = (sector: number, aside: number): Footprint =>
    movedTo(
      footprintOf([{ x: 0, y: 0, radius: 8 }], textSize),
      polar(sector * SECTOR_DEGREES + aside, (RADIUS + RIM) / 2),
    );
  return {
    numbers: Array.from({ length: SECTORS }, (_, sector) => markAt(sector, shown.includes(sector) ? -5 : 0)),
    circles: shown.map((sector) => markAt(sector, 5)),
  };
}
