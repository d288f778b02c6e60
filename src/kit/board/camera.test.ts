import { expect, test } from 'vitest';
import { confined, moved, scaleOf, wholeBoard } from './camera.ts';

const board = { x: -100, y: 0, width: 800, height: 400 };
const window = { width: 400, height: 400 };

test('zooming keeps the point under the pointer where it is', () => {
  const pointer = { x: 80, y: 10 };
  const before = { x: 300, y: 200, zoom: 3 };
  const after = moved(before, 4, pointer, pointer, board, window);
  const under = (camera: typeof before) => camera.x + pointer.x / scaleOf(camera.zoom, board, window);
  expect(after.zoom).toBe(4);
  expect(under(after)).toBeCloseTo(under(before));
});

test('a board that is wholly in view cannot be dragged away', () => {
  const home = wholeBoard(board);
  expect(moved(home, 1, { x: 0, y: 0 }, { x: 150, y: -90 }, board, window)).toEqual(home);
});

test("a drag stops at the board's edge", () => {
  expect(confined({ x: 9999, y: -9999, zoom: 4 }, board, window)).toEqual({ x: 600, y: 100, zoom: 4 });
});
