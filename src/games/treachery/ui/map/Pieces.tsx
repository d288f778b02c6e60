import type { ReactNode } from 'react';
import { useExplain } from 'turnhall/kit';
import { LOCATION_IDS, type Location } from '../../data/index.ts';
import { sizeOf } from '../../rules/helpers.ts';
import type { View } from '../../types/index.ts';
import { SpiceHeap, Token } from '../art/Token.tsx';
import { useScreen } from '../context.ts';
import { coordinates, distance, type Point } from '../geometry/geometry.ts';
import { t } from '../text.ts';
import { anchorOf } from './anchors.ts';
import { Decor } from './Decor.tsx';
import { PlaceNote } from './Places.tsx';
import type { Picking } from './picking.ts';

const stacksAt = (view: View, at: Location): View['stacks'] => view.stacks.filter((stack) => stack.at === at);

interface PieceProps {
  at: Location;
  slot: number;
  picking: Picking | null;
  children: ReactNode;
}

/** A piece may overhang a narrow place, so a tap on it counts as a tap on that place. */
function Piece({ at, slot, picking, children }: PieceProps): ReactNode {
  const { triggers, bubble, show } = useExplain(<PlaceNote at={at} />);
  const { x, y } = anchorOf(at, slot);
  const lit = picking?.places.includes(at);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard reaches the place under the piece.
    <g
      className="treachery-piece"
      style={{ translate: `${x}px ${y}px`, cursor: lit ? 'pointer' : undefined }}
      onClick={(event) => (lit ? picking?.onPick(at) : show(event.currentTarget))}
      {...triggers}
    >
      <g className="treachery-piece-body">{children}</g>
      {bubble}
    </g>
  );
}

/** A bowed arrow that stops short of the pieces at its ends. */
export function Arrow({ from, to, colour }: { from: Point; to: Point; colour: string }): ReactNode {
  const length = distance(from, to) - 26;
  if (length < 14) return null;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const d = `M0 0Q${length / 2} ${-length / 6} ${length} -5m-10 -13l10 13l-16 5`;
  return (
    <g className="treachery-arrow" transform={`translate(${coordinates(from)}) rotate(${angle})`}>
      <path d={d} stroke="#fff6df" strokeWidth={9} />
      <path d={d} stroke={colour} strokeWidth={4.5} />
    </g>
  );
}

function Ghosts({ picking }: { picking: Picking }): ReactNode {
  const { view } = useScreen();
  const { me } = view;
  if (!me) return null;
  return picking.ghosts
    ?.filter((ghost) => sizeOf(ghost) > 0)
    .map((ghost) => {
      const spot = anchorOf(ghost.at, stacksAt(view, ghost.at).length + (view.spice[ghost.at] ? 1 : 0));
      return (
        <g key={ghost.at} pointerEvents="none">
          {picking.from?.map((at) => (
            <Arrow key={at} from={anchorOf(at)} to={spot} colour="#2b2006" />
          ))}
          <g transform={`translate(${coordinates(spot)})`}>
            <g className="treachery-piece-body">
              <circle r={27} className="treachery-ghost-ring" />
              <Token faction={me} troops={ghost} />
              {ghost.price !== undefined && (
                <g transform={`translate(0 ${spot.y > 0 ? -44 : 44})`} className="treachery-price">
                  <rect x={-44} y={-14} width={88} height={28} rx={14} />
                  <text>{ghost.price > 0 ? t('map.spice', { price: ghost.price }) : t('map.free')}</text>
                </g>
              )}
            </g>
          </g>
        </g>
      );
    });
}

export function Pieces({ picking }: { picking: Picking | null }): ReactNode {
  const { view } = useScreen();
  return (
    <Decor>
      {LOCATION_IDS.flatMap((at) => {
        const stacks = stacksAt(view, at);
        const spice = view.spice[at] ?? 0;
        return [
          spice > 0 && (
            <Piece key={`spice ${at}`} at={at} slot={stacks.length} picking={picking}>
              <SpiceHeap amount={spice} />
            </Piece>
          ),
          ...stacks.map((stack, slot) => (
            <Piece key={`${stack.faction} ${at}`} at={at} slot={slot} picking={picking}>
              <Token faction={stack.faction} troops={stack} advisors={stack.advisors} />
            </Piece>
          )),
        ];
      })}
      {picking && <Ghosts picking={picking} />}
    </Decor>
  );
}
