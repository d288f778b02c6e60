import type { ReactNode } from 'react';
import type { Location } from '../../data/index.ts';
import { FACTION_STYLES } from '../art/emblems.ts';
import { useScreen } from '../context.ts';
import { coordinates, distance, type Point } from '../geometry/geometry.ts';
import type { Picking } from './picking.ts';
import type { PieceKind } from './piece-list.tsx';

/** Where a piece stands, or its location's anchor if it is not there. */
export type Locate = (kind: PieceKind, at: Location) => Point;

/** A bowed arrow that stops short of the piece at its end. */
function Arrow({ from, to, size, colour }: { from: Point; to: Point; size: number; colour: string }): ReactNode {
  const length = distance(from, to) / size - 17;
  if (length < 8) return null;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const d = `M0 0Q${length / 2} ${-length / 6} ${length} -3m-5 -7l5 7l-8 3`;
  return (
    <g className="treachery-arrow" transform={`translate(${coordinates(from)}) rotate(${angle}) scale(${size})`}>
      <path d={d} stroke="#fff6df" strokeWidth={5} />
      <path d={d} stroke={colour} strokeWidth={2.5} />
    </g>
  );
}

/** The journey that is being planned. Otherwise the last shipment or move of this phase stays marked. */
export function Arrows({
  picking,
  locate,
  size,
}: {
  picking: Picking | null;
  locate: Locate;
  size: number;
}): ReactNode {
  const { events, view } = useScreen();
  const arrows = (starts: Point[], to: Point, colour: string): ReactNode =>
    starts.map((from) => <Arrow key={coordinates(from)} from={from} to={to} size={size} colour={colour} />);

  if (picking) {
    const [{ me }, { from = [], ghosts = [] }] = [view, picking];
    return (
      me &&
      ghosts[0] &&
      arrows(
        from.map((at) => locate(me, at)),
        locate('ghost', ghosts[0].at),
        '#2b2006',
      )
    );
  }
  const last = events.findLast(({ type }) => type === 'shipped' || type === 'moved' || type === 'phase');
  if ((last?.type !== 'shipped' && last?.type !== 'moved') || !last.to) return null;
  const to = locate(last.faction, last.to);
  const starts =
    last.type === 'moved'
      ? last.from.map(({ at }) => locate(last.faction, at))
      : [{ x: to.x - 24 * size, y: to.y - 32 * size }];
  return arrows(starts, to, FACTION_STYLES[last.faction].colour);
}
