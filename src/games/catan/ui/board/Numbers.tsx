import { memo, type ReactNode } from 'react';
import { GEOMETRY } from '../../rules/components/geometry.ts';
import type { View } from '../../rules/state/view-schema.ts';
import { Token } from '../art/pieces.tsx';
import { boatPosition, drawnAt, translate } from './layout.ts';

interface NumbersProps extends Pick<View, 'size' | 'hexes' | 'harbours'> {
  /** The smallest legible lettering, in the board's units. */
  least: number;
}

const TOKEN_SCALE = 1.14;
const RATE_SIZE = 18;
/** A larger rate would hide its boat, whose sail tells the kind of harbour by itself. */
const LARGEST_RATE = 26;

function Lettering({ size, hexes, harbours, least }: NumbersProps): ReactNode {
  const geometry = GEOMETRY[size];
  const rate = Math.max(RATE_SIZE, least);
  return (
    <g pointerEvents="none">
      {geometry.hexes.map(
        (hex) =>
          hexes[hex.id].number > 0 && (
            <g key={hex.id} transform={`${translate(drawnAt(hex))} scale(${TOKEN_SCALE})`}>
              <Token number={hexes[hex.id].number} least={least / TOKEN_SCALE} />
            </g>
          ),
      )}
      {rate <= LARGEST_RATE &&
        geometry.harbourEdges.map((edge, slot) => (
          <text
            key={edge}
            className="catan-numeral catan-rate"
            transform={translate(boatPosition(geometry, edge))}
            y={14 + rate * 0.38}
            fontSize={rate}
          >
            {harbours[slot] === '3to1' ? '3:1' : '2:1'}
          </text>
        ))}
    </g>
  );
}

/** The board's lettering, which never shrinks past reading. Props compare by value, as every view is a fresh copy. */
export const Numbers = memo(Lettering, (a, b) => JSON.stringify(a) === JSON.stringify(b));
