import type { ReactNode } from 'react';
import { Piece } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { GEOMETRY, type Geometry } from '../../rules/components/geometry.ts';
import type { Placement } from '../../rules/directives/coordinates.ts';
import type { View } from '../../rules/state/view-schema.ts';
import { City, Road, Robber, Settlement } from '../art/pieces.tsx';
import { centreOf, edgeAngle, translate } from './layout.ts';

interface FigureProps extends Placement {
  geometry: Geometry;
  seat: Seat;
}

/** A piece around the origin, turned to lie on its place. */
export function Figure({ geometry, seat, piece, at }: FigureProps): ReactNode {
  if (piece === 'road') return <Road seat={seat} angle={edgeAngle(geometry, at)} />;
  if (piece !== 'robber')
    return <g className="catan-building">{piece === 'city' ? <City seat={seat} /> : <Settlement seat={seat} />}</g>;
  // Beside the token, so that the blocked number can still be read.
  return (
    <g transform="translate(36 -4) scale(.92)">
      <Robber />
    </g>
  );
}

/** Every piece in play. `fresh` is the one that is dropping into place. */
export function Pieces({ view, fresh }: { view: View; fresh: Placement | null }): ReactNode {
  const geometry = GEOMETRY[view.size];
  const all = (piece: Placement['piece'], list: 'roads' | 'settlements' | 'cities'): FigureProps[] =>
    view.players.flatMap((player, seat) => player[list].map((at) => ({ geometry, seat, piece, at })));
  const robber = centreOf(geometry, { piece: 'robber', at: view.robber });
  return (
    <g pointerEvents="none">
      {[...all('road', 'roads'), ...all('settlement', 'settlements'), ...all('city', 'cities')].map((figure) => (
        <g
          key={`${figure.piece} ${figure.at}`}
          transform={translate(centreOf(geometry, figure))}
          data-piece={`${view.players[figure.seat].colour} ${figure.piece}`}
        >
          <g className={fresh?.piece === figure.piece && fresh.at === figure.at ? 'catan-dropping' : undefined}>
            <Figure {...figure} />
          </g>
        </g>
      ))}
      <Piece {...robber}>
        <Figure geometry={geometry} seat={view.active} piece="robber" at={view.robber} />
      </Piece>
    </g>
  );
}
