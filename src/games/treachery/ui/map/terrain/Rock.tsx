import { Fragment, type ReactNode } from 'react';
import { TERRITORIES, TERRITORY_IDS, type Territory } from '../../../data/index.ts';
import { inset, latticeIn, type Point, pathOf, shifted, speckle } from '../../geometry/geometry.ts';
import { CRAGS, TERRITORY_OUTLINES } from '../../geometry/outlines.ts';

const ROCKS = TERRITORY_IDS.filter((id) => TERRITORIES[id].kind === 'rock');
/** These rise in terraces. The others are ranges of peaks. */
const MESAS: Territory[] = ['pasty-mesa', 'plastic-basin'];
const TERRACES = [
  { depth: 5, top: '#936750' },
  { depth: 17, top: '#a5785b' },
  { depth: 31, top: '#b68967' },
  { depth: 47, top: '#c49a75' },
];
const CLIFF = '#553528';
const SUNLIT = '#dcb48a';

function jagged(outline: Point[], amount: number): Point[] {
  return outline
    .filter((_, index) => index % 2 === 0)
    .map((at) => ({ x: at.x + amount * (speckle(at, 1) - 0.5), y: at.y + amount * (speckle(at, 2) - 0.5) }));
}

function Terraces({ id }: { id: Territory }): ReactNode {
  return TERRACES.slice(0, MESAS.includes(id) ? undefined : 1).map(({ depth, top }, level) => {
    const edge = jagged(inset(TERRITORY_OUTLINES[id], depth), 4 + 3 * level);
    return (
      edge.length > 3 && (
        <Fragment key={depth}>
          {level > 0 && <path d={pathOf(shifted(edge, 2.5, 3.5))} fill={CLIFF} fillOpacity={0.75} />}
          <path d={pathOf(shifted(edge, -2, -4))} fill={SUNLIT} />
          <path d={pathOf(shifted(edge, -1, -2.5))} fill={top} />
        </Fragment>
      )
    );
  });
}

const PEAKS = [...ROCKS, ...CRAGS]
  .flatMap((id) => {
    const share = MESAS.some((mesa) => mesa === id) ? 0.16 : 0.85;
    return latticeIn(TERRITORY_OUTLINES[id], 21).filter((spot) => spot.room > 9 && speckle(spot) < share);
  })
  .map((spot) => ({
    x: spot.x + 10 * (speckle(spot, 1) - 0.5),
    y: spot.y + 6 * speckle(spot, 2),
    size: Math.min(spot.room, 13 + 12 * speckle(spot, 3)) / 20,
  }))
  .sort((a, b) => a.y - b.y);

/** Two kinds of peak, each as the corners of its whole shape, its lit side and its highlight. */
const PEAK_SHAPES = [
  [
    '-19,6 -9,-9 -6,-7 0,-21 7,-9 11,-8 20,6 3,10',
    '-19,6 -9,-9 -6,-7 0,-21 1,-10 -3,-3 2,3 3,10',
    '0,-21 1,-10 -3,-3 -4,-9 -8,-3 -6,-7',
  ],
  [
    '-19,6 -12,-4 -6,-19 0,-11 5,-16 12,-3 20,6 1,10',
    '-19,6 -12,-4 -6,-19 -4,-8 -6,-2 -1,3 1,10',
    '-6,-19 -4,-8 -8,-4 -8,-7 -14,0',
  ],
].map((faces) => faces.map((face) => face.split(' ').map((corner) => corner.split(',').map(Number))));

/** Peaks are joined into a few paths, back to front, because the browser visits each element in every frame of a zoom. */
const RANGES = Array.from({ length: Math.ceil(PEAKS.length / 16) }, (_, index) =>
  PEAKS.slice(16 * index, 16 * index + 16),
).flatMap((peaks) =>
  [CLIFF, '#bd8e67', '#eac89c'].map((fill, face) => ({
    fill,
    d: peaks
      .map((peak) =>
        pathOf(
          PEAK_SHAPES[Math.round(speckle(peak))][face].map(([x, y]) => ({
            x: peak.x + x * peak.size,
            y: peak.y + y * peak.size,
          })),
        ),
      )
      .join(''),
  })),
);

/** Cliffs, terraces and peaks, lit from the upper left. */
export function Rock(): ReactNode {
  return (
    <>
      {[...ROCKS, ...CRAGS].map((id) => (
        <path key={id} d={pathOf(shifted(TERRITORY_OUTLINES[id], 4, 6))} fill="#5a200c" fillOpacity={0.34} />
      ))}
      {[...ROCKS, ...CRAGS].map((id) => (
        <path key={id} d={pathOf(TERRITORY_OUTLINES[id])} fill={CLIFF} />
      ))}
      {ROCKS.map((id) => (
        <Terraces key={id} id={id} />
      ))}
      {RANGES.map((range) => (
        <path key={range.d} {...range} />
      ))}
    </>
  );
}
