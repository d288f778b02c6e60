// Both boards, worked out once. A hex, vertex or edge is known by its `id`: its place in canonical order.

export type BoardSize = 'base' | 'large';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface Hex extends Point {
  id: number;
  row: number;
  cell: number;
  /** Clockwise from the top. */
  vertices: number[];
  neighbours: number[];
  /** Every hex but this one. */
  others: number[];
}

export interface Vertex extends Point {
  id: number;
  hexes: number[];
  edges: number[];
  /** The far end of each of `edges`. */
  neighbours: number[];
  /** The harbour slot that serves it, or `NOWHERE`. */
  harbour: number;
}

export interface Edge {
  id: number;
  /** Its two vertices, the earlier first. */
  start: number;
  end: number;
}

export interface Geometry {
  size: BoardSize;
  /** The greatest `x` and `y`. At hex radius r, a point is drawn at x·r·√3/2, y·r/2. */
  width: number;
  height: number;
  hexes: Hex[];
  vertices: Vertex[];
  edges: Edge[];
  /** The edge of each harbour slot. */
  harbourEdges: number[];
  /** The hex at `[row][cell]`. */
  rows: number[][];
  /** The vertex at `[y][x]`, or `NOWHERE`. */
  grid: number[][];
}

export const NOWHERE = -1;

const CORNERS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

export function vertexAt(geometry: Geometry, x: number, y: number): number {
  return geometry.grid[y]?.[x] ?? NOWHERE;
}

/** The ends may come in either order. */
export function edgeAt(geometry: Geometry, startX: number, startY: number, endX: number, endY: number): number {
  const start = vertexAt(geometry, startX, startY);
  if (start === NOWHERE) return NOWHERE;
  const { edges, neighbours } = geometry.vertices[start];
  const side = neighbours.indexOf(vertexAt(geometry, endX, endY));
  return side < 0 ? NOWHERE : edges[side];
}

export function hexAt(geometry: Geometry, row: number, cell: number): number {
  return geometry.rows[row]?.[cell] ?? NOWHERE;
}

export function hexCentredOn(geometry: Geometry, x: number, y: number): number {
  return geometry.hexes.findIndex((hex) => hex.x === x && hex.y === y);
}

function layHexes(rows: number[]): Hex[] {
  const longest = Math.max(...rows);
  const hexes = rows
    .flatMap((length, row) =>
      Array.from({ length }, (_, cell) => ({ row, cell, x: 2 * cell + 1 + longest - length, y: 3 * row + 2 })),
    )
    .map(({ row, cell, x, y }, id): Hex => ({ id, row, cell, x, y, vertices: [], neighbours: [], others: [] }));
  for (const hex of hexes) {
    hex.others = [...hexes.keys()].filter((id) => id !== hex.id);
    hex.neighbours = hexes
      .filter(({ x, y }) => ['2,0', '1,3'].includes(`${Math.abs(x - hex.x)},${Math.abs(y - hex.y)}`))
      .map(({ id }) => id);
  }
  return hexes;
}

function addVertices({ width, height, hexes, vertices, grid }: Geometry): void {
  for (let y = 0; y <= height; y++) {
    grid.push([]);
    for (let x = 0; x <= width; x++) {
      const around = hexes
        .filter((hex) => CORNERS.some(([dx, dy]) => hex.x + dx === x && hex.y + dy === y))
        .map(({ id }) => id);
      const id = around.length > 0 ? vertices.length : NOWHERE;
      grid[y].push(id);
      if (id !== NOWHERE) vertices.push({ id, x, y, hexes: around, edges: [], neighbours: [], harbour: NOWHERE });
    }
  }
  for (const hex of hexes) hex.vertices = CORNERS.map(([dx, dy]) => grid[hex.y + dy][hex.x + dx]);
}

function addEdges({ hexes, vertices, edges }: Geometry): void {
  for (const start of vertices) {
    const beside = start.hexes.flatMap((hex) => {
      const rim = hexes[hex].vertices;
      const corner = rim.indexOf(start.id);
      return [rim[(corner + 1) % 6], rim[(corner + 5) % 6]];
    });
    for (const end of vertices.slice(start.id)) {
      if (!beside.includes(end.id)) continue;
      start.edges.push(edges.length);
      start.neighbours.push(end.id);
      end.edges.push(edges.length);
      end.neighbours.push(start.id);
      edges.push({ id: edges.length, start: start.id, end: end.id });
    }
  }
}

function makeGeometry(size: BoardSize, rows: number[], harbourSlots: number[][]): Geometry {
  const hexes = layHexes(rows);
  const geometry: Geometry = {
    size,
    width: 2 * Math.max(...rows),
    height: 3 * rows.length + 1,
    hexes,
    vertices: [],
    edges: [],
    harbourEdges: [],
    rows: rows.map((_, row) => hexes.filter((hex) => hex.row === row).map(({ id }) => id)),
    grid: [],
  };
  addVertices(geometry);
  addEdges(geometry);
  harbourSlots.forEach(([startX, startY, endX, endY], slot) => {
    const edge = geometry.edges[edgeAt(geometry, startX, startY, endX, endY)];
    geometry.harbourEdges.push(edge.id);
    geometry.vertices[edge.start].harbour = slot;
    geometry.vertices[edge.end].harbour = slot;
  });
  return geometry;
}

export const GEOMETRY: Readonly<Record<BoardSize, Geometry>> = {
  base: makeGeometry(
    'base',
    [3, 4, 5, 4, 3],
    [
      [2, 1, 3, 0],
      [5, 0, 6, 1],
      [8, 3, 9, 4],
      [10, 7, 10, 9],
      [9, 12, 8, 13],
      [6, 15, 5, 16],
      [3, 16, 2, 15],
      [1, 12, 1, 10],
      [1, 6, 1, 4],
    ],
  ),
  large: makeGeometry(
    'large',
    [3, 4, 5, 6, 5, 4, 3],
    [
      [3, 1, 4, 0],
      [6, 0, 7, 1],
      [9, 3, 10, 4],
      [11, 7, 11, 9],
      [11, 13, 11, 15],
      [10, 18, 9, 19],
      [7, 21, 6, 22],
      [4, 22, 3, 21],
      [2, 16, 1, 15],
      [0, 12, 0, 10],
      [1, 7, 2, 6],
    ],
  ),
};

export function geometryFor(seats: number): Geometry {
  return seats > 4 ? GEOMETRY.large : GEOMETRY.base;
}
