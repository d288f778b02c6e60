import { TERRITORIES } from '../../rules/map.ts';
import { HEX_GRID } from './hex-grid.ts';

export interface Point {
  x: number;
  y: number;
}

export const WATER = 0;
export const MOUNTAIN = -1;

export interface Cell extends Point {
  /** A territory's id, `WATER` or `MOUNTAIN`. */
  ground: number;
  /** Whether all six cells around it are of the same ground. */
  inland: boolean;
}

/** A side of a cell with other ground beyond it, running clockwise from corner to corner. */
interface Edge {
  ground: number;
  beyond: number;
  from: string;
  to: string;
}

/** The grid is read on a lattice of half cells across and thirds of a row down, where every corner is whole. */
const ACROSS = 8;
const DOWN = ACROSS / Math.sqrt(3);
const CORNERS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];
const BEYOND = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
];
const SMOOTHING_PASSES = 3;
const WOBBLE = 2.6;

/** A number from 0 to 1 that depends only on a place, so that nothing drawn with it jumps between redraws. */
export function scatter({ x, y }: Point, salt = 0): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43_758.5453;
  return wave - Math.floor(wave);
}

function middleOf(points: readonly Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

function readGrid(): { cells: Cell[]; edges: Edge[] } {
  const rows = HEX_GRID.split('\n').slice(1, -1);
  const groundAt = (column: number, row: number): number => {
    const mark = rows[row]?.[column] ?? '.';
    return mark === '^' ? MOUNTAIN : Number.parseInt(mark, 32) || WATER;
  };
  const cells: Cell[] = [];
  const edges: Edge[] = [];
  rows.forEach((text, row) => {
    for (let column = row % 2; column < text.length; column += 2) {
      const ground = groundAt(column, row);
      const corner = (index: number): string => `${column + CORNERS[index % 6][0]} ${row * 3 + CORNERS[index % 6][1]}`;
      const sides = BEYOND.flatMap(([right, down], index) => {
        const beyond = groundAt(column + right, row + down);
        return beyond === ground ? [] : { ground, beyond, from: corner(index), to: corner(index + 1) };
      });
      edges.push(...sides);
      cells.push({ x: column * ACROSS, y: row * 3 * DOWN, ground, inland: sides.length === 0 });
    }
  });
  return { cells, edges };
}

/** Rounds the hexagons off and adds noise. Each corner is moved once, so neighbours share their border. */
function smoothCorners(edges: readonly Edge[]): Record<string, Point> {
  const links: Record<string, string[]> = {};
  for (const { from, to } of edges) links[from] = [...(links[from] ?? []), to];
  const eachCorner = (place: (corner: string) => Point): Record<string, Point> =>
    Object.fromEntries(Object.keys(links).map((corner) => [corner, place(corner)]));

  let points = eachCorner((corner) => {
    const [column, third] = corner.split(' ').map(Number);
    return { x: column * ACROSS, y: third * DOWN };
  });
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    points = eachCorner((corner) => middleOf([corner, ...links[corner]].map((near) => points[near])));
  }
  return eachCorner((corner) => {
    const point = points[corner];
    return { x: point.x + WOBBLE * (scatter(point) - 0.5), y: point.y + WOBBLE * (scatter(point, 1) - 0.5) };
  });
}

export const { cells: CELLS, edges: EDGES } = readGrid();
const SMOOTHED = smoothCorners(EDGES);

/** SVG path data around all the ground that passes a test. */
export function outlineOf(isInside: (ground: number) => boolean): string {
  const next = new Map(
    EDGES.filter(({ ground, beyond }) => isInside(ground) && !isInside(beyond)).map(({ from, to }) => [from, to]),
  );
  let path = '';
  for (const start of next.keys()) {
    const loop: string[] = [];
    for (let corner: string | undefined = start; corner && next.has(corner); ) {
      loop.push(`${SMOOTHED[corner].x.toFixed(1)} ${SMOOTHED[corner].y.toFixed(1)}`);
      const following: string | undefined = next.get(corner);
      next.delete(corner);
      corner = following;
    }
    path += `M${loop.join(' ')}Z`;
  }
  return path;
}

export interface Region extends Point {
  outline: string;
}

/** By territory id. The point is where its units stand. */
export const REGIONS: Record<number, Region> = Object.fromEntries(
  TERRITORIES.map((id) => [
    id,
    { ...middleOf(CELLS.filter(({ ground }) => ground === id)), outline: outlineOf((ground) => ground === id) },
  ]),
);

export const MAP_SIZE = { x: 0, y: 0, width: 800, height: 872 };
