export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The board point in the middle of the window, and how far in from seeing the whole board. */
export interface Camera extends Point {
  zoom: number;
}

export type Bounds = Point & Size;

export function wholeBoard(board: Bounds): Camera {
  return { x: board.x + board.width / 2, y: board.y + board.height / 2, zoom: 1 };
}

/** Pixels to one unit of the board. */
export function scaleOf(zoom: number, board: Size, window: Size): number {
  return zoom * Math.min(window.width / board.width, window.height / board.height);
}

/** The nearest camera that shows no more of what lies beyond the board's edge than it must. */
export function confined(camera: Camera, board: Bounds, window: Size): Camera {
  const scale = scaleOf(camera.zoom, board, window);
  const middle = wholeBoard(board);
  const along = (axis: keyof Point, side: keyof Size): number => {
    const slack = Math.max(0, board[side] - window[side] / scale) / 2;
    return Math.max(middle[axis] - slack, Math.min(middle[axis] + slack, camera[axis]));
  };
  return { x: along('x', 'width'), y: along('y', 'height'), zoom: camera.zoom };
}

/** Zooms, and carries the board point under `from` to `to`. Both are pixels from the middle of the window. */
export function moved(camera: Camera, zoom: number, from: Point, to: Point, board: Bounds, window: Size): Camera {
  const before = scaleOf(camera.zoom, board, window);
  const after = scaleOf(zoom, board, window);
  const x = camera.x + from.x / before - to.x / after;
  const y = camera.y + from.y / before - to.y / after;
  return confined({ x, y, zoom }, board, window);
}

/** Zooms so that a point of the board stays where it is in the window, even if that shows what lies beyond the edge. */
export function magnified(camera: Camera, point: Point, zoom: number): Camera {
  const share = camera.zoom / zoom;
  return { x: point.x + (camera.x - point.x) * share, y: point.y + (camera.y - point.y) * share, zoom };
}
