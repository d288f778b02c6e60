import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { type EventQueue, PanZoom, useCompact } from 'turnhall/kit';
import { LOCATION_IDS, STRONGHOLDS, TERRITORIES, type Territory, territoryOf } from '../../data/index.ts';
import type { Event } from '../../types/index.ts';
import { type Props, useScreen } from '../context.ts';
import { t } from '../text.ts';
import { anchorOf } from './anchors.ts';
import { Decor } from './Decor.tsx';
import { letteringSize } from './lettering.ts';
import { Circles, EventAnimation, LastJourney, Markings } from './Markings.tsx';
import { Pieces } from './Pieces.tsx';
import { Places } from './Places.tsx';
import { type Picking, usePicking } from './picking.ts';
import { Storm } from './Storm.tsx';
import { Names, Terrain } from './Terrain.tsx';
import './map.css';

const WHOLE_PLANET = { x: 0, y: 0, zoom: 1 };
const WIDTH = 992;
const MARGIN = 130;
const CLOSEST = 2.2;
const TALL_PANELS = ['voice', 'prescience', 'foretell', 'plan'];

/** A small screen closes in on the lit places, so that a finger can tell them apart. */
function frameOf(picking: Picking | null): typeof WHOLE_PLANET {
  const spots = picking?.places.map((at) => anchorOf(at)) ?? [];
  if (spots.length < 2) return WHOLE_PLANET;
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const values = spots.map((spot) => spot[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: most - least + 2 * MARGIN };
  });
  const zoom = Math.min(CLOSEST, WIDTH / Math.max(across.span, down.span));
  if (zoom > 1.2) return { x: across.middle, y: down.middle, zoom };
  // Sectors are narrower than a finger, so a pick on the whole planet brings the camera in to check it.
  return picking?.selected?.length === 1 ? { ...anchorOf(picking.selected[0]), zoom: CLOSEST } : WHOLE_PLANET;
}

/** A battle's panels leave a phone only a strip of the map, which then shows the battlefield. */
function battlefieldOf({ view, choices }: Props): typeof WHOLE_PLANET | null {
  if (!view.battle || !TALL_PANELS.includes(choices?.ask?.kind ?? '')) return null;
  return { ...anchorOf(TERRITORIES[view.battle.territory].locations[0]), zoom: 4 };
}

function Chart({ picking, children }: { picking: Picking | null; children?: ReactNode }): ReactNode {
  const screen = useScreen();
  const { view } = screen;
  const focus = useCompact() ? (!picking && battlefieldOf(screen)) || frameOf(picking) : null;
  const named = useMemo(
    () => [
      ...STRONGHOLDS,
      ...LOCATION_IDS.filter((at) => view.spice[at]).map(territoryOf),
      ...view.stacks.map(({ territory }) => territory),
    ],
    [view.spice, view.stacks],
  );
  // Made once, so that a pan or a pinch does not draw them again.
  const places = <Places picking={picking} />;
  const pieces = <Pieces picking={picking} />;
  return (
    <PanZoom
      className="treachery-chart"
      viewBox="-496 -496 992 992"
      label={t('map.mapOfPlanet')}
      focus={focus}
      scenery={<Terrain />}
    >
      {(scale) => (
        <>
          <Decor>
            <g data-spot="storm">{view.storm !== null && <Storm sector={view.storm} />}</g>
          </Decor>
          {places}
          <Decor pointerEvents="none">
            <Markings />
            <Names size={letteringSize(scale)} first={named} />
            <Circles />
            {!picking && <LastJourney />}
          </Decor>
          {pieces}
          {children}
        </>
      )}
    </PanZoom>
  );
}

export function MainMap({ queue }: { queue: EventQueue<Event> }): ReactNode {
  return (
    <Chart picking={usePicking()}>
      {queue.current && (
        <Decor key={queue.index} pointerEvents="none" style={{ '--beat': `${queue.ms}ms` } as CSSProperties}>
          <EventAnimation event={queue.current} />
        </Decor>
      )}
    </Chart>
  );
}

/** Lights whole territories, where the sector does not matter. */
export function territoryPicking(
  territories: readonly Territory[],
  chosen: readonly (Territory | null)[],
  purpose: 'fight' | 'worm' | 'choose',
  onPick: (territory: Territory) => void,
): Picking {
  return {
    places: LOCATION_IDS.filter((at) => territories.includes(territoryOf(at))),
    selected: LOCATION_IDS.filter((at) => chosen.includes(territoryOf(at))),
    label: (at) => t('map.pick', { purpose, territory: t(`territory.${territoryOf(at)}`) }),
    onPick: (at) => onPick(territoryOf(at)),
  };
}

interface TerritoryPickerProps {
  territories: readonly Territory[];
  value: Territory | null;
  onChange(territory: Territory): void;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The map once more, for naming a territory inside a dialog. */
export function TerritoryPicker({ territories, value, onChange }: TerritoryPickerProps): ReactNode {
  return (
    <div ref={bringIntoView} className="treachery-inset-chart">
      <Chart picking={territoryPicking(territories, [value], 'choose', onChange)} />
    </div>
  );
}
