import type { ReactNode } from 'react';
import { LOCATION_IDS, type Location } from '../../data/index.ts';
import { sizeOf } from '../../rules/helpers.ts';
import type { Faction, View } from '../../types/index.ts';
import { Worm } from '../art/Worm.tsx';
import { bar } from '../geometry/footprints.ts';
import { t } from '../text.ts';
import { anchorOf, middleOf } from './anchors.ts';
import { SMALLEST_TEXT, textWidth } from './detail.ts';
import type { Picking } from './picking.ts';
import type { Placeable } from './placement.ts';
import { HEAP_DISCS, SpiceHeap, Token, tokenDiscs } from './Token.tsx';

/** Anything that stands on the map. A new kind of token needs only to be listed here, with discs that cover its drawing. */
export interface MapPiece extends Placeable {
  id: string;
  drawing: ReactNode;
}

export type PieceKind = Faction | 'spice' | 'worm' | 'ghost';

export const pieceId = (kind: PieceKind, at: Location): string => `${kind} ${at}`;

function ghostOf(faction: Faction, ghost: NonNullable<Picking['ghosts']>[number], far: boolean): MapPiece {
  const { at, price } = ghost;
  const token = { faction, troops: ghost, far };
  const tag = price === undefined ? null : price > 0 ? t('map.spice', { price }) : t('map.free');
  const width = textWidth(tag ?? '', SMALLEST_TEXT) + 12;
  const y = anchorOf(at).y > 0 ? -27 : 27;
  return {
    id: pieceId('ghost', at),
    at,
    last: true,
    discs: [...tokenDiscs(token), { x: 0, y: 1, radius: 18 }, ...(tag ? bar(width, 10, y) : [])],
    drawing: (
      <>
        <circle r={17} cy={1} className="treachery-ghost-ring" />
        <Token {...token} />
        {tag && (
          <g className="treachery-price">
            <rect x={-width / 2} y={y - 8} width={width} height={16} rx={8} />
            <text y={y} fontSize={SMALLEST_TEXT}>
              {tag}
            </text>
          </g>
        )}
      </>
    ),
  };
}

export function listPieces(
  { stacks, spice, worms, me }: Pick<View, 'stacks' | 'spice' | 'worms' | 'me'>,
  ghosts: Picking['ghosts'],
  far: boolean,
): MapPiece[] {
  return [
    ...stacks.map((stack) => {
      const { faction, at, advisors } = stack;
      const token = { faction, troops: stack, advisors, far };
      return { id: pieceId(faction, at), at, discs: tokenDiscs(token), drawing: <Token {...token} /> };
    }),
    ...LOCATION_IDS.filter((at) => spice[at]).map((at) => ({
      id: pieceId('spice', at),
      at,
      discs: HEAP_DISCS,
      drawing: <SpiceHeap amount={spice[at] ?? 0} />,
    })),
    ...[...new Set(worms)].map(middleOf).map((at) => ({
      id: pieceId('worm', at),
      at,
      last: true,
      discs: [{ x: 0, y: 0, radius: 20 }],
      drawing: (
        <g transform="translate(0 13) scale(0.34)">
          <Worm />
        </g>
      ),
    })),
    ...(ghosts ?? []).flatMap((ghost) => (me && sizeOf(ghost) > 0 ? ghostOf(me, ghost, far) : [])),
  ];
}
