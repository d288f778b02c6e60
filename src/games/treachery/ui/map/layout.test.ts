import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CIRCLES,
  FACTION_IDS,
  LOCATION_IDS,
  type Location,
  SAND_TERRITORIES,
  STRONGHOLDS,
  TERRITORIES,
  TERRITORY_IDS,
  type Territory,
  territoryOf,
} from '../../data/index.ts';
import type { Disc, Footprint } from '../geometry/footprints.ts';
import { contains, distance } from '../geometry/geometry.ts';
import { LOCATION_OUTLINES } from '../geometry/outlines.ts';
import { detailAt, EDGE, MAX_ZOOM, SMALLEST_TEXT, steppedScale } from './detail.ts';
import { layOut, type MapLayout } from './layout.ts';
import { mapLabels } from './lettering.ts';
import { listPieces } from './piece-list.tsx';
import type { Placeable } from './placement.ts';

/** The whole planet in 45% of the shortest phone, and on a laptop. */
const PHONE = (0.45 * 553) / (2 * EDGE);
const LAPTOP = 520 / (2 * EDGE);

const anywhere = fc.constantFrom(...LOCATION_IDS);
const troops = fc.record({ ordinary: fc.integer({ min: 1, max: 15 }), elite: fc.constantFrom(0, 0, 0, 3) });

/** Up to six factions and spice in each of a few sectors of one territory, the same elsewhere, and stragglers. */
const positions = fc.record({
  crowded: fc
    .tuple(fc.constantFrom(...TERRITORY_IDS), fc.array(anywhere, { maxLength: 2 }))
    .map(([territory, others]) => [...new Set([...TERRITORIES[territory].locations.slice(0, 3), ...others])]),
  factions: fc.subarray([...FACTION_IDS], { minLength: 2 }),
  stragglers: fc.array(fc.record({ faction: fc.constantFrom(...FACTION_IDS), at: anywhere }), {
    maxLength: 14,
    size: 'max',
  }),
  troops,
  worms: fc.array(fc.constantFrom(...SAND_TERRITORIES), { maxLength: 2 }),
  // Tokens of other shapes, such as further factions bring.
  tokens: fc.array(fc.integer({ min: 8, max: 18 }), { maxLength: 6 }),
});
type Position = typeof positions extends fc.Arbitrary<infer Value> ? Value : never;

function piecesOf({ crowded, factions, stragglers, troops, worms, tokens }: Position, far: boolean): Placeable[] {
  const stacks = [...crowded.flatMap((at) => factions.map((faction) => ({ faction, at }))), ...stragglers].map(
    ({ faction, at }) => ({
      faction,
      at,
      territory: territoryOf(at),
      advisors: faction === 'bene-gesserit',
      ...troops,
    }),
  );
  const spice = Object.fromEntries(crowded.map((at) => [at, 12]));
  return [
    ...listPieces({ stacks, spice, worms, me: 'guild' }, [{ at: crowded[0], ...troops, price: 12 }], far),
    ...tokens.map((radius) => ({ at: crowded[0], discs: [{ x: 0, y: 0, radius }] })),
  ];
}

function layoutOf(pieces: Placeable[], scale: number, needed: Territory[] = []): MapLayout {
  return layOut({ scale: steppedScale(scale), pieces, circleSectors: CIRCLES[6], labels: mapLabels(), needed });
}

const discsOf = ({ x, y, discs }: Footprint): Disc[] =>
  discs.map((disc) => ({ ...disc, x: x + disc.x, y: y + disc.y }));

function overlaps(things: Footprint[]): number {
  const shapes = things.map(discsOf);
  const touch = (one: Disc[], other: Disc[]): boolean =>
    one.some((a) =>
      other.some((b) => Math.abs(a.x - b.x) < a.radius + b.radius && distance(a, b) < a.radius + b.radius - 1e-6),
    );
  return shapes.filter((one, index) => shapes.slice(index + 1).some((other) => touch(one, other))).length;
}

const namesIn = ({ names }: MapLayout): Territory[] => names.map(({ territory }) => territory).sort();

test('at every zoom, however crowded, nothing overlaps, and each piece stands in its location or is tied to it', () => {
  const scales = fc.oneof(
    fc.constant(PHONE),
    fc.integer({ min: 20, max: 60 }).map((n) => n / 100),
    fc.integer({ min: 6, max: 60 }).map((n) => n / 10),
  );
  fc.assert(
    fc.property(positions, scales, (position, scale) => {
      const pieces = piecesOf(position, detailAt(steppedScale(scale)).far);
      const { placements, names, rim } = layoutOf(pieces, scale, position.crowded.map(territoryOf));
      expect(overlaps([...placements, ...names, ...rim.numbers, ...rim.circles])).toBe(0);
      for (const [index, placement] of placements.entries())
        expect(contains(LOCATION_OUTLINES[pieces[index].at], placement.tether ?? placement)).toBe(true);
    }),
    { numRuns: 100 },
  );
});

test('a phone zoomed right in names every territory, and keeps every piece on the chart', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const layout = layoutOf(piecesOf(position, false), PHONE * MAX_ZOOM);
      expect(namesIn(layout)).toEqual(TERRITORY_IDS.toSorted());
      for (const { x, y } of layout.placements) expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(EDGE);
    }),
    { numRuns: 25 },
  );
});

test('with forces in every location of the smallest map, none overlap', () => {
  const pieces = LOCATION_IDS.map((at: Location) => ({ at, discs: [{ x: 0, y: 0, radius: 14 }] }));
  expect(overlaps(layoutOf(pieces, PHONE).placements)).toBe(0);
});

test('a ghost moves no piece', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const pieces = piecesOf({ ...position, worms: [], tokens: [] }, false);
      expect(layoutOf(pieces, LAPTOP).placements.slice(0, -1)).toEqual(
        layoutOf(pieces.slice(0, -1), LAPTOP).placements,
      );
    }),
    { numRuns: 10 },
  );
});

test('no text is under 11 px at any zoom', () => {
  for (let scale = 0.06; scale < 7; scale *= 1.03) {
    const { pieceSize, textSize } = detailAt(steppedScale(scale));
    expect(SMALLEST_TEXT * Math.min(pieceSize, textSize) * scale).toBeGreaterThanOrEqual(11);
  }
});

test('from afar only strongholds and the place in question are named, and a laptop names everything', () => {
  expect(namesIn(layoutOf([], PHONE))).toEqual(STRONGHOLDS.toSorted());
  expect(namesIn(layoutOf([], PHONE, ['old-gap']))).toContain('old-gap');
  expect(namesIn(layoutOf([], LAPTOP))).toEqual(TERRITORY_IDS.toSorted());
});
