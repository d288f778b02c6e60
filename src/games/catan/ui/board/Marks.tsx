import type { ReactNode } from 'react';
import { Explain } from 'turnhall/kit';
import { GEOMETRY } from '../../rules/components/geometry.ts';
import { pips } from '../../rules/components/names.ts';
import type { Placement } from '../../rules/directives/coordinates.ts';
import type { View } from '../../rules/state/view-schema.ts';
import { amount, resourceName } from '../../words/names.ts';
import { TILE } from '../art/terrain.tsx';
import { t } from '../text.ts';
import { boatPosition, centreOf, drawnAt, translate } from './layout.ts';

function hexText(view: View, hex: number): string {
  const { terrain, number } = view.hexes[hex];
  const robber = hex === view.robber;
  if (terrain === 'desert') return t('hex.desert', { robber });
  return t('hex.yield', { resource: resourceName(terrain), number, pips: pips(number), robber });
}

/** Highlights the hexes of the number rolled, darkens the robber's, and gives hexes and harbours tooltips. */
export function Marks({ view }: { view: View }): ReactNode {
  const geometry = GEOMETRY[view.size];
  const rolled = view.rolled && view.dice && view.phase !== 'over' ? view.dice[0] + view.dice[1] : null;
  return (
    <>
      {geometry.hexes.map((hex) => (
        <Explain key={hex.id} as="g" focusable={false} text={hexText(view, hex.id)}>
          <g transform={translate(drawnAt(hex))} data-anchor={`hex-${hex.id}`}>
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
        const text = harbour === '3to1' ? t('harbour.any') : t('harbour.resource', { cards: amount(harbour, 2) });
        return (
          <Explain key={edge} as="g" focusable={false} text={text}>
            <circle transform={translate(boatPosition(geometry, edge))} r="26" fill="transparent" />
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
