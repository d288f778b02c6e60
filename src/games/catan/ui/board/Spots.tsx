import { type KeyboardEvent, type ReactNode, type SVGProps, useState } from 'react';
import { classes, Target } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { Geometry, Point } from '../../rules/components/geometry.ts';
import { TILE } from '../art/terrain.tsx';
import { centreOf, edgeAngle, nearestTowards, roomAround, translate } from './layout.ts';
import { Figure } from './Pieces.tsx';
import type { Placing, Spot } from './placing.ts';

/** A place with no neighbour takes a tap from this far away. */
export const REACH = 54;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function outlineOf(geometry: Geometry, { piece, at }: Spot): ReactNode {
  if (piece === 'robber') return <circle r="24.5" fill="none" />;
  if (piece === 'settlement') return <circle r="11" />;
  if (piece === 'road')
    return <rect x="-13" y="-6.5" width="26" height="13" rx="6.5" transform={`rotate(${edgeAngle(geometry, at)})`} />;
  return (
    <>
      <circle r="24" fill="none" />
      <path d="M-8-30l8-8 8 8" fill="none" />
    </>
  );
}

/** Three strokes make the glow, as a blur on fifty places would slow a phone. */
function Glow({ geometry, spot }: { geometry: Geometry; spot: Spot }): ReactNode {
  return ['haze', 'edge', 'light'].map((layer) => (
    <g key={layer} className={`catan-glow is-${layer}`}>
      {outlineOf(geometry, spot)}
    </g>
  ));
}

/** The legal places. Together they are one stop for Tab, and the arrow keys move among them. */
export function Spots({ geometry, seat, placing }: { geometry: Geometry; seat: Seat; placing: Placing }): ReactNode {
  const { spots, chosen, pick } = placing;
  const [focused, setFocused] = useState('');
  const current = Math.max(
    0,
    spots.findIndex(({ key }) => key === focused),
  );
  const centres = spots.map((spot) => centreOf(geometry, spot));
  const mixed = spots.some(({ piece }) => piece !== spots[0].piece);

  const group: SVGProps<SVGGElement> = {
    onKeyDown(event: KeyboardEvent<SVGGElement>) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const next = nearestTowards(centres, centres[current], ARROWS[event.key]);
      event.currentTarget.querySelectorAll<SVGGElement>('.catan-spot')[next]?.focus();
    },
  };

  return (
    <g {...group} data-spot="places">
      {spots.map((spot, index) => (
        <Target
          key={spot.key}
          className={classes('catan-spot', `is-${spot.piece}`)}
          transform={translate(centres[index])}
          label={spot.label}
          shape={spot.piece === 'robber' ? TILE : { cx: 0, cy: 0, r: mixed && spot.piece !== 'road' ? 20 : 27 }}
          glow={false}
          selected={spot.key === chosen?.key}
          tabIndex={index === current ? 0 : -1}
          onFocus={() => setFocused(spot.key)}
          onPick={() => pick(spot)}
        >
          <circle r={Math.min(REACH, roomAround(centres[index], centres) / 2)} fill="transparent" />
          <Glow geometry={geometry} spot={spot} />
          <g className="catan-ghost">
            <Figure geometry={geometry} seat={seat} piece={spot.piece} at={spot.at} />
          </g>
        </Target>
      ))}
    </g>
  );
}
