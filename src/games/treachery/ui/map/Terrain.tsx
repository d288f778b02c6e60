import { memo, type ReactNode } from 'react';
import { CITIES, STRONGHOLDS, TERRITORIES, TERRITORY_IDS, type Territory } from '../../data/index.ts';
import { coordinates, pathOf, polar, RADIUS, SECTOR_DEGREES, speckle, wedge } from '../geometry/geometry.ts';
import { CRAGS, SEAMS, TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { SURVEY } from '../geometry/survey.ts';
import { anchorOf } from './anchors.ts';
import { DUNES, FROST, LIT_SLOPES, SHADED_SLOPES } from './landscape.ts';
import { type Label, LINE_HEIGHT, labelsAt, mapLabels } from './lettering.ts';

export const RIM = RADIUS + 24;

const SANDS = ['#ecd3a0', '#e6c88f', '#f0dbae', '#e2c084', '#ead09a'];
const GROUNDS: Record<string, string> = { rock: '#b8966c', polar: '#e9efe9' };
const CITY = 'M-20 12V-2h4v-4h4v4h3v-9l4-7 4 7v9h3a7 7 0 0 1 14 0h4v14z';
const CAVE = 'M-22 12l7-18 7-3 6-7 8 8 8 2 8 18H6C6 0-6 0-6 12z';

const BORDERS = TERRITORY_IDS.map((id) => pathOf(TERRITORY_OUTLINES[id])).join('');

function groundOf(id: Territory): string {
  return GROUNDS[TERRITORIES[id].kind] ?? SANDS[Math.floor(speckle(TERRITORY_OUTLINES[id][0], 5) * SANDS.length)];
}

function Rim(): ReactNode {
  return (
    <>
      <circle r={RIM + 3} cy={7} fill="#000" opacity={0.28} />
      <circle r={RIM} fill="#4a3220" stroke="#2a1a0f" strokeWidth={3} />
      {SURVEY.map((_, sector) => {
        const { x, y } = polar(sector * SECTOR_DEGREES, RADIUS + 12);
        return (
          <g key={x}>
            <path d={wedge(sector, RADIUS, RIM - 2)} fill={sector % 2 ? '#5d4028' : '#463020'} />
            <text x={x} y={y} className="treachery-sector-number">
              {sector}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** All that is printed on the chart and never changes. */
export const Terrain = memo(function Terrain(): ReactNode {
  return (
    <g>
      <defs>
        <radialGradient id="treachery-wear">
          <stop offset="0.55" stopColor="#7a4a1c" stopOpacity={0} />
          <stop offset="0.9" stopColor="#7a4a1c" stopOpacity={0.1} />
          <stop offset="1" stopColor="#5a3010" stopOpacity={0.28} />
        </radialGradient>
        <pattern
          id="treachery-grain"
          width={37}
          height={29}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(17)"
        >
          <path d="M3 4h1M15 9h2M28 3h1M33 17h1M9 20h1M21 25h2M22 15h1" stroke="#6b4720" strokeOpacity={0.25} />
        </pattern>
      </defs>
      <Rim />
      {TERRITORY_IDS.map((id) => (
        <path key={id} d={pathOf(TERRITORY_OUTLINES[id])} fill={groundOf(id)} />
      ))}
      <path d={CRAGS.map((id) => pathOf(TERRITORY_OUTLINES[id])).join('')} fill="#4a3220" />
      <circle r={RADIUS} fill="url(#treachery-grain)" />
      <path d={DUNES} fill="#b98a4a" opacity={0.55} />
      <path d={LIT_SLOPES} fill="#dcc196" />
      <path d={SHADED_SLOPES} fill="#83603c" />
      <path d={FROST} stroke="#a9c0c4" strokeWidth={1.2} />
      <circle r={RADIUS} fill="url(#treachery-wear)" />
      <path
        className="treachery-seams"
        d={SEAMS.map(([from, to]) => `M${coordinates(from)}L${coordinates(to)}`).join('')}
      />
      <path d={BORDERS} className="treachery-border-wash" />
      <path d={BORDERS} className="treachery-borders" />
      {STRONGHOLDS.map((id) => (
        <g key={id}>
          <path d={pathOf(TERRITORY_OUTLINES[id])} className="treachery-rampart" />
          <path
            d={CITIES.includes(id) ? CITY : CAVE}
            transform={`translate(${coordinates(anchorOf(TERRITORIES[id].locations[0]))})`}
            fill="#d9a273"
          />
        </g>
      ))}
    </g>
  );
});

/** A stronghold is seldom empty, so its name grows away from the forces there. */
function clearOfGarrison(label: Label, size: number): Label {
  if (!STRONGHOLDS.includes(label.territory)) return label;
  const { x, y } = anchorOf(TERRITORIES[label.territory].locations[0]);
  const push = (size - 1) * 0.6;
  return { ...label, x: label.x + (label.x - x) * push, y: label.y + (label.y - y) * push };
}

/** The names, printed over any highlight so that they stay readable. */
export const Names = memo(function Names({ size, first }: { size: number; first: readonly Territory[] }): ReactNode {
  return labelsAt(
    mapLabels().map((label) => clearOfGarrison(label, size)),
    size,
    first,
  ).map(({ territory, lines, tilt, ...centre }) => (
    <text
      key={territory}
      className={`treachery-place-name treachery-on-${TERRITORIES[territory].kind}`}
      transform={`translate(${coordinates(centre)}) rotate(${tilt.toFixed(1)}) scale(${TERRITORIES[territory].kind === 'polar' ? Math.sqrt(size) : size})`}
    >
      {lines.map((line, index) => (
        <tspan key={line} x={0} y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {line}
        </tspan>
      ))}
    </text>
  ));
});
