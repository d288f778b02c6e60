import type { ReactNode } from 'react';
import { SAND_TERRITORIES, SPICE_BLOWS, type Territory } from '../../../data/index.ts';
import { coordinates, type Point, pathOf, polar, RADIUS, speckle } from '../../geometry/geometry.ts';
import { TERRITORY_OUTLINES } from '../../geometry/outlines.ts';
import { anchorOf } from '../anchors.ts';

const [SALT, GOLD, ROSE, RUST] = ['#fff3d066', '#ffc94a38', '#d9604030', '#a8400f38'];

/** Washes that tell neighbours apart. The rest is bare sand. */
const WASHES: Partial<Record<Territory, string>> = {
  'imperial-basin': SALT,
  'hagga-basin': GOLD,
  arsunt: ROSE,
  tsimpo: SALT,
  'broken-land': RUST,
  'old-gap': GOLD,
  basin: SALT,
  'sihaya-ridge': ROSE,
  'hole-in-the-rock': GOLD,
  'gara-kulon': SALT,
  'red-chasm': '#c22f1455',
  'the-minor-erg': GOLD,
  'south-mesa': SALT,
  'harg-pass': SALT,
  'cielago-east': ROSE,
  'cielago-south': GOLD,
  'cielago-depression': RUST,
  meridian: SALT,
  'cielago-west': GOLD,
  'habbanya-ridge-flat': ROSE,
  'habbanya-erg': GOLD,
  'the-great-flat': SALT,
  'funeral-plain': RUST,
  'bight-of-the-cliff': SALT,
  'rock-outcroppings': GOLD,
  'wind-pass': ROSE,
  'wind-pass-north': SALT,
};

/** One wind shaped all the dunes, so each row of them follows the same long wave. */
function crestAt(x: number, row: number): Point {
  return { x, y: row - 0.32 * x + 15 * Math.sin(x / 83 + row / 97) + 6.5 * Math.sin(x / 19 + row / 23) };
}

function crestsOf(row: number): Point[][] {
  const crests = [];
  for (let x = -RADIUS - 90 * speckle({ x: row, y: 0 }); x < RADIUS; ) {
    const [length, start] = [70 + 80 * speckle({ x, y: row }), x];
    const offset = 12 * speckle({ x, y: row }, 1);
    const crest = Array.from({ length: 13 }, (_, step) => crestAt(start + (length * step) / 12, row + offset));
    crests.push(crest.filter(({ x, y }) => Math.hypot(x, y) < RADIUS + 22));
    x += length * (0.86 + 0.3 * speckle({ x, y: row }, 2));
  }
  return crests.filter((crest) => crest.length > 4);
}

/** The slope on one side of a crest: widest in the middle, and nothing at the horns. */
function slope(crest: Point[], width: number): string {
  const foot = crest.map(({ x, y }, index) => {
    const reach = width * (0.7 + 0.5 * speckle(crest[0])) * Math.sin((Math.PI * index) / (crest.length - 1));
    return { x: x + reach * 0.55, y: y + reach };
  });
  return pathOf([...crest, ...foot.reverse()]);
}

/** The dunes in a few bands, so that a close view paints only those that it shows. */
const BANDS = Array.from({ length: 9 }, (_, band) =>
  [0, 1, 2, 3].flatMap((row) => crestsOf((4 * band + row) * 29 - 510)),
);
const SLOPES = [
  { width: -11, fill: '#ffe9b0', opacity: 0.42 },
  { width: 14, fill: '#b5581f', opacity: 0.2 },
  { width: 6, fill: '#96401a', opacity: 0.3 },
];

/** Grains that glint where the spice deck can put spice. */
const GLINTS = Object.values(SPICE_BLOWS).flatMap(({ at }) =>
  [0, 1, 2, 3, 4].map((index) => {
    const centre = anchorOf(at);
    const { x, y } = polar(index * 90 + 50 * speckle(centre, index), index && 11);
    const size = index ? 2.4 : 5;
    return `M${coordinates({ x: centre.x + x, y: centre.y + y - size })}l${size * 0.6} ${size} ${-size * 0.6} ${size} ${-size * 0.6} ${-size}z`;
  }),
);

/** The desert. It covers the whole planet, and rock, ice and the rim are painted over it. */
export function Sand(): ReactNode {
  return (
    <>
      <radialGradient id="treachery-sand" cx={0.38} cy={0.34} r={0.72}>
        <stop offset={0} stopColor="#f6d491" />
        <stop offset={0.6} stopColor="#eab569" />
        <stop offset={1} stopColor="#d38a45" />
      </radialGradient>
      <radialGradient id="treachery-spice-stain">
        <stop offset={0.2} stopColor="#b3321a" stopOpacity={0.6} />
        <stop offset={1} stopColor="#d2541a" stopOpacity={0} />
      </radialGradient>
      <circle r={RADIUS + 1} fill="url(#treachery-sand)" />
      {SAND_TERRITORIES.filter((id) => WASHES[id]).map((id) => (
        <path key={id} d={pathOf(TERRITORY_OUTLINES[id])} fill={WASHES[id]} />
      ))}
      {BANDS.map((crests) =>
        SLOPES.map(({ width, fill, opacity }) => (
          <path key={width} d={crests.map((crest) => slope(crest, width)).join('')} fill={fill} fillOpacity={opacity} />
        )),
      )}
      {Object.values(SPICE_BLOWS).map(({ at }) => (
        <circle key={at} cx={anchorOf(at).x} cy={anchorOf(at).y} r={25} fill="url(#treachery-spice-stain)" />
      ))}
      <path d={GLINTS.join('')} fill="#fff0b8" />
    </>
  );
}
