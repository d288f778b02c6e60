import type { ReactNode } from 'react';
import { classes, Piece, useExplain } from 'turnhall/kit';
import { coordinates } from '../geometry/geometry.ts';
import { PlaceNote } from './Places.tsx';
import type { Picking } from './picking.ts';
import type { MapPiece } from './piece-list.tsx';
import type { Placement } from './placement.ts';

export type PlacedPiece = MapPiece & { placement: Placement };

interface PiecesProps {
  pieces: readonly PlacedPiece[];
  size: number;
  picking: Picking | null;
}

/** A piece may overhang a narrow place, so a tap on it counts as a tap on that place. */
function Standing({ piece, size, picking }: Omit<PiecesProps, 'pieces'> & { piece: PlacedPiece }): ReactNode {
  const { id, at, placement, drawing } = piece;
  const { triggers, bubble, show } = useExplain(<PlaceNote at={at} />);
  const lit = picking?.places.includes(at);
  return (
    <Piece
      x={placement.x}
      y={placement.y}
      className={classes('treachery-piece', lit && 'is-lit')}
      data-piece={id}
      onClick={(event) => (lit ? picking?.onPick(at) : show(event.currentTarget))}
      {...triggers}
    >
      <g transform={`scale(${size})`}>{drawing}</g>
      {bubble}
    </Piece>
  );
}

/** Pins each piece that had to stand outside its location to the place where it really is. */
function Tethers({ pieces, size }: Omit<PiecesProps, 'picking'>): ReactNode {
  const d = pieces
    .map(({ placement }) => (placement.tether ? `M${coordinates(placement)}L${coordinates(placement.tether)}` : ''))
    .join('');
  return (
    <g pointerEvents="none" strokeLinecap="round">
      <path d={d} stroke="#24100a" strokeWidth={4.5 * size} />
      <path d={d} stroke="#fff6df" strokeWidth={2.5 * size} />
      {pieces.map(
        ({ id, placement: { tether } }) =>
          tether && (
            <circle
              key={id}
              cx={tether.x}
              cy={tether.y}
              r={3 * size}
              fill="#fff6df"
              stroke="#24100a"
              strokeWidth={size}
            />
          ),
      )}
    </g>
  );
}

export function Pieces({ pieces, size, picking }: PiecesProps): ReactNode {
  return (
    <>
      <Tethers pieces={pieces} size={size} />
      {pieces.map((piece) => (
        <Standing key={piece.id} piece={piece} size={size} picking={picking} />
      ))}
    </>
  );
}
