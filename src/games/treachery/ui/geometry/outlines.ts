// Weathers the survey grid into natural borders. Neighbours share the very same corners,
// so however these drift, no gap opens and no false neighbour appears.
import { POLE_RADIUS, type Point, polar, RADIUS, SECTOR_DEGREES } from './geometry.ts';
import { LANES, ROWS, SURVEY } from './survey.ts';

const POLE = 'polar-sink';
const CRAG = 'crag';
/** Corners along each side of a survey cell. */
const GRAIN = 4;
const COLUMNS = SURVEY.length * LANES * GRAIN;
const DEPTH = ROWS * GRAIN;
const WEATHERING_ROUNDS = 14;
/** How far a border that follows a sector line may stray from it, in degrees. */
const STRAY = 1.1;

interface Corner {
  degrees: number;
  radius: number;
  /** The bearing of the sector line on which it was surveyed, if any. */
  sectorLine: number | null;
  onRim: boolean;
  /** The next corners along borders between territories. */
  border: Corner[];
  /** The next corners along a sector line inside one territory. */
  seam: Corner[];
}

/** The bearing of a place on the survey grid, counted in lanes. */
export function bearingOf(lane: number): number {
  const sector = Math.floor(lane / LANES);
  const widths = SURVEY[sector % SURVEY.length].widths ?? [1, 1, 1, 1];
  const across = widths.reduce(
    (sum, width, index) => sum + width * Math.max(0, Math.min(1, (lane % LANES) - index)),
    0,
  );
  return (sector - 0.5 + across / LANES) * SECTOR_DEGREES;
}

export function radiusOf(row: number): number {
  return POLE_RADIUS + (row / ROWS) * (RADIUS - POLE_RADIUS);
}

function locationAt(column: number, row: number): string {
  if (row < 0) return POLE;
  if (row >= DEPTH) return '';
  const lane = Math.floor(((column + COLUMNS) % COLUMNS) / GRAIN);
  const sector = Math.floor(lane / LANES);
  const { legend, lanes } = SURVEY[sector];
  const letter = lanes[(lane % LANES) * (ROWS + 1) + Math.floor(row / GRAIN)];
  return letter === '.' ? `${CRAG}-${sector}` : `${legend[letter]}:${sector}`;
}

const territoryOf = (location: string): string => location.split(':')[0];

/** For each region, the corner that follows each corner on a walk round it. */
type Walks = Map<string, Map<Corner, Corner>>;

function survey(): { corners: Corner[]; locations: Walks; territories: Walks } {
  const corners = new Map<number, Corner>();
  const locations: Walks = new Map();
  const territories: Walks = new Map();

  function cornerAt(column: number, row: number): Corner {
    const key = row * COLUMNS + (column % COLUMNS);
    const degrees = bearingOf((column % COLUMNS) / GRAIN);
    const corner = corners.get(key) ?? {
      degrees,
      radius: radiusOf(row / GRAIN),
      sectorLine: column % (LANES * GRAIN) === 0 ? degrees : null,
      onRim: row === DEPTH,
      border: [],
      seam: [],
    };
    corners.set(key, corner);
    return corner;
  }

  function step(walks: Walks, region: string, from: Corner, to: Corner): void {
    if (region) walks.set(region, (walks.get(region) ?? new Map()).set(from, to));
  }

  function divide(left: string, right: string, from: Corner, to: Corner): void {
    step(locations, left, from, to);
    step(locations, right, to, from);
    const kind = territoryOf(left) === territoryOf(right) ? 'seam' : 'border';
    from[kind].push(to);
    to[kind].push(from);
    if (kind === 'seam') return;
    step(territories, territoryOf(left), from, to);
    step(territories, territoryOf(right), to, from);
  }

  for (let column = 0; column < COLUMNS; column++) {
    for (let row = 0; row <= DEPTH; row++) {
      const here = locationAt(column, row);
      const inward = locationAt(column, row - 1);
      const behind = locationAt(column - 1, row);
      if (here !== inward) divide(here, inward, cornerAt(column, row), cornerAt(column + 1, row));
      if (here !== behind) divide(behind, here, cornerAt(column, row), cornerAt(column, row + 1));
    }
  }
  return { corners: [...corners.values()], locations, territories };
}

/** Draws each corner towards its neighbours, keeping the rim round and the sectors true. */
function weather(corners: Corner[]): void {
  const drifts = corners.map((corner) => {
    const pulls = corner.border.length > 0 ? corner.border : corner.seam;
    const drift = { degrees: 0, radius: 0 };
    for (const pull of pulls) {
      const turn = ((pull.degrees - corner.degrees + 540) % 360) - 180;
      drift.degrees += (0.7 * turn) / pulls.length;
      drift.radius += (0.7 * (pull.radius - corner.radius)) / pulls.length;
    }
    return drift;
  });
  corners.forEach((corner, index) => {
    if (!corner.onRim) corner.radius += drifts[index].radius;
    if (corner.seam.length > 0) return;
    corner.degrees += drifts[index].degrees;
    if (corner.sectorLine === null) return;
    const stray = corner.degrees - corner.sectorLine;
    corner.degrees = corner.sectorLine + Math.max(-STRAY, Math.min(STRAY, stray));
  });
}

function ripple({ x, y }: Point, phase: number): number {
  return (
    5 * Math.sin(x / 41 + phase + 1.7 * Math.sin(y / 67)) +
    2.4 * Math.sin(y / 17 + 2 * phase + 1.3 * Math.sin(x / 29)) +
    1.1 * Math.sin((x + y) / 8.3 + 3 * phase) * Math.sin((x - y) / 13)
  );
}

/** Bends the whole sheet a little, which gives long borders their bays and headlands. */
function place({ degrees, radius }: Corner): Point {
  const surveyed = polar(degrees, radius);
  const inland = Math.min(1, (RADIUS - radius) / 40, radius / 220);
  const sideways = (0.6 * inland * ripple(surveyed, 4)) / radius;
  return polar(degrees + (sideways * 180) / Math.PI, radius + 1.15 * inland * ripple(surveyed, 1));
}

function outlinesOf(walks: Walks): Record<string, Point[]> {
  const outlines: Record<string, Point[]> = {};
  for (const [region, walk] of walks) {
    const [start] = walk.keys();
    const outline = [place(start)];
    for (let at = walk.get(start); at && at !== start; at = walk.get(at)) outline.push(place(at));
    outlines[region] = outline;
  }
  return outlines;
}

const { corners, locations, territories } = survey();
for (let round = 0; round < WEATHERING_ROUNDS; round++) weather(corners);

export const LOCATION_OUTLINES = outlinesOf(locations);
export const TERRITORY_OUTLINES = outlinesOf(territories);

/** Where five locations meet, an impassable crag keeps those that are not neighbours apart. */
export const CRAGS = Object.keys(TERRITORY_OUTLINES).filter((id) => id.startsWith(CRAG));

/** The stretches of sector line that run through a territory. */
export const SEAMS: [Point, Point][] = corners.flatMap((corner) =>
  corner.seam.filter((next) => next.radius > corner.radius).map((next): [Point, Point] => [place(corner), place(next)]),
);
