import type { ReactNode } from 'react';
import { PanZoom } from 'turnhall/kit';
import { GEOMETRY, type Geometry, type Point } from '../../rules/components/geometry.ts';
import { placementOf } from '../../rules/directives/coordinates.ts';
import type { CatanEvent } from '../../rules/state/events.ts';
import type { Table } from '../table.ts';
import { t } from '../text.ts';
import { Island } from './Island.tsx';
import { centreOf, roomAround, translate, viewBoxOf } from './layout.ts';
import { Marks, Ring, readPlace } from './Marks.tsx';
import { Numbers } from './Numbers.tsx';
import { Figure, Pieces } from './Pieces.tsx';
import type { Placing } from './placing.ts';
import { REACH, Spots } from './Spots.tsx';

interface BoardProps {
  table: Table;
  placing: Placing;
  /** The event that is being animated. */
  current: CatanEvent | null;
}

/** Pixels to a unit at which the closest places, two roads that meet, are 44 pixels apart. */
const FINGER_SCALE = 0.85;

/** The smallest lettering on the screen, in pixels. */
const LEAST_PX = 11.2;

/** Places are too close to tap at full view, so previewing a piece near other places zooms in. */
function closeUpOf(geometry: Geometry, { chosen, spots }: Placing): (Point & { scale: number }) | null {
  if (!chosen || chosen.piece === 'robber') return null;
  const centre = centreOf(geometry, chosen);
  const centres = spots.map((spot) => centreOf(geometry, spot));
  return roomAround(centre, centres) < 2 * REACH ? { ...centre, scale: FINGER_SCALE } : null;
}

export function Board({ table, placing, current }: BoardProps): ReactNode {
  const { view, seat, events, pending } = table;
  const geometry = GEOMETRY[view.size];
  const lastBuilt = events.findLast((event) => event.type === 'built');
  const pointedAt = readPlace(table.place);
  const sent = pending && placementOf(geometry, pending);
  return (
    <PanZoom
      viewBox={viewBoxOf(geometry)}
      label={t('island.label')}
      maxZoom={3}
      closeUp={closeUpOf(geometry, placing)}
      focus={pointedAt && centreOf(geometry, pointedAt)}
      scenery={<Island size={view.size} hexes={view.hexes} harbours={view.harbours} />}
    >
      {(scale) => (
        <>
          <Marks view={view} />
          <Numbers size={view.size} hexes={view.hexes} harbours={view.harbours} least={Math.ceil(LEAST_PX / scale)} />
          {current?.type === 'built' && (
            <circle transform={translate(centreOf(geometry, current))} r="1" fill="none" data-anchor="building-site" />
          )}
          {lastBuilt && <Ring view={view} around={lastBuilt} className="catan-last" />}
          <Pieces view={view} fresh={current?.type === 'built' && current.seat === seat ? current : null} />
          {pointedAt && <Ring view={view} around={pointedAt} className="catan-pointer" />}
          {seat !== null && <Spots geometry={geometry} seat={seat} placing={placing} />}
          {seat !== null && sent && (
            <g transform={translate(centreOf(geometry, sent))} opacity=".8" pointerEvents="none">
              <Figure geometry={geometry} seat={seat} {...sent} />
            </g>
          )}
        </>
      )}
    </PanZoom>
  );
}
