import { Fragment, type ReactNode } from 'react';
import { TERRITORIES, TERRITORY_IDS, type Territory } from '../../../data/index.ts';
import { coordinates, inset, latticeIn, type Point, pathOf, shifted, speckle } from '../../geometry/geometry.ts';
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

/** Cliffs, terraces and peaks, lit from the upper left. */
export function Rock(): ReactNode {
  return (
    <>
      <defs>
        <g id="treachery-peak-0">
          <path d="M-19 6l10-15 3 2 6-14 7 12 4 1 9 14-17 4z" fill={CLIFF} />
          <path d="M-19 6l10-15 3 2 6-14 1 11-4 7 5 6 1 7z" fill="#c0926b" />
          <path d="M0-21l1 11-4 7-1-6-4 6 2-4zM-9-9l-1 8-7 5z" fill="#edcda0" />
        </g>
        <g id="treachery-peak-1">
          <path d="M-19 6l7-10 6-15 6 8 5-5 7 13 8 9-19 4z" fill={CLIFF} />
          <path d="M-19 6l7-10 6-15 2 11-2 6 5 5 2 7zM1-10l4-6 1 11-2 6z" fill="#b7875f" />
          <path d="M-6-19l2 11-4 4v-3l-6 7z" fill="#e6c296" />
        </g>
      </defs>
      {[...ROCKS, ...CRAGS].map((id) => (
        <path key={id} d={pathOf(shifted(TERRITORY_OUTLINES[id], 4, 6))} fill="#5a200c" fillOpacity={0.34} />
      ))}
      {[...ROCKS, ...CRAGS].map((id) => (
        <path key={id} d={pathOf(TERRITORY_OUTLINES[id])} fill={CLIFF} />
      ))}
      {ROCKS.map((id) => (
        <Terraces key={id} id={id} />
      ))}
      {PEAKS.map((peak) => (
        <use
          key={coordinates(peak)}
          href={`#treachery-peak-${Math.round(speckle(peak))}`}
          transform={`translate(${coordinates(peak)}) scale(${peak.size.toFixed(2)})`}
        />
      ))}
    </>
  );
}
