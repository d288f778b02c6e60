import type { ReactNode, SVGProps } from 'react';
import { useMotion } from '../theme/settings.ts';

const MOVE_MS = 350;

export interface PieceProps extends Omit<SVGProps<SVGGElement>, 'x' | 'y' | 'transform'> {
  x: number;
  y: number;
  /** Taken as given. The default is 350 at normal speed. */
  ms?: number;
}

/** A piece on an SVG board, drawn around its own origin. While it keeps its `key`, it slides to each new place. */
export function Piece({ x, y, ms, style, ...rest }: PieceProps): ReactNode {
  const motion = useMotion();
  const transition = `transform ${ms ?? MOVE_MS * motion}ms ease-in-out`;
  return <g {...rest} style={{ ...style, transform: `translate(${x}px, ${y}px)`, transition }} />;
}
