import type { ReactNode } from 'react';
import { Explain } from 'turnhall/kit';
import { GEOMETRY } from '../../rules/geometry.ts';
import { pips } from '../../rules/names.ts';
import type { Placement } from '../../rules/places.ts';
import type { View } from '../../rules/view-schema.ts';
import { TILE } from '../art/terrain.tsx';
import { centreOf, drawnAt, mooring, translate } from './layout.ts';

function hexText(view: View, hex: number): string {
  const { terrain, number } = view.hexes[hex];
  const yields =
    terrain === 'desert'
      ? 'The desert gives nothing.'
      : `Gives ${terrain} on a roll of ${number}: ${pips(number)} in 36 rolls.`;
  return hex === view.robber ? `${yields} The robber is here.` : yields;
}

/** Lights the hexes that the dice name and darkens the robber's. Hexes and harbours explain themselves. */
export function Marks({ view }: { view: View }): ReactNode {
  const geometry = GEOMETRY[view.size];
  const rolled = view.rolled && view.dice && view.phase !== 'over' ? view.dice[0] + view.dice[1] : null;
  return (
    <>
      {geometry.hexes.map((hex) => (
        <Explain key={hex.id} as="g" focusable={false} text={hexText(view, hex.id)}>
          <g transform={translate(drawnAt(hex))} data-anchor={`hex ${hex.id}`}>
            <path
              d={TILE}
              fill={hex.id === view.robber && view.hexes[hex.id].number > 0 ? '#1a122866' : 'transparent'}
            />
            {view.hexes[hex.id].number === rolled && hex.id !== view.robber && (
              <g key={view.turn} className="catan-producing">
                <path d={TILE} />
                <circle r="24" />
              </g>
            )}
          </g>
        </Explain>
      ))}
      {geometry.harbourEdges.map((edge, slot) => {
        const harbour = view.harbours[slot];
        const terms = harbour === '3to1' ? '3 alike' : `2 ${harbour}`;
        return (
          <Explain
            key={edge}
            as="g"
            focusable={false}
            text={`Build on either jetty to trade ${terms} for any other card.`}
          >
            <circle transform={translate(mooring(geometry, edge))} r="26" fill="transparent" />
          </Explain>
        );
      })}
    </>
  );
}

const PLACES: Record<string, Placement['piece']> = { hex: 'robber', vertex: 'settlement', edge: 'road' };

/** Reads a log line's place, such as "edge:12". */
export function readPlace(place: string | null): Placement | null {
  const [kind, at] = place?.split(':') ?? [];
  return kind in PLACES ? { piece: PLACES[kind], at: Number(at) } : null;
}

export function Ring({ view, around, className }: { view: View; around: Placement; className: string }): ReactNode {
  return (
    <circle
      className={className}
      transform={translate(centreOf(GEOMETRY[view.size], around))}
      r={around.piece === 'robber' ? 44 : 27}
    />
  );
}
