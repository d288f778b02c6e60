import type { CSSProperties, ReactNode } from 'react';
import { PanZoom, useCompact } from 'turnhall/kit';
import { LOCATION_IDS, type Territory, territoryOf } from '../../data/index.ts';
import { useScreen } from '../context.ts';
import { t } from '../text.ts';
import { Decor } from './Decor.tsx';
import { EDGE, MAX_ZOOM, steppedScale } from './detail.ts';
import { focusOf, subjectOf } from './focus.ts';
import { Layers } from './Layers.tsx';
import { Places } from './Places.tsx';
import { type Picking, usePicking } from './picking.ts';
import { Storm } from './Storm.tsx';
import { Terrain } from './Terrain.tsx';
import './map.css';

function Chart({ picking, animated = false }: { picking: Picking | null; animated?: boolean }): ReactNode {
  const { view, choices } = useScreen();
  const subject = subjectOf(view, choices?.ask, picking);
  const focus = useCompact() ? focusOf(subject, picking) : null;
  // Made once, so that a pan or a pinch does not draw them again.
  const needed = [...new Set(subject.map(territoryOf))];
  const ground = (
    <>
      <Decor>
        <g data-spot="storm">{view.storm !== null && <Storm sector={view.storm} />}</g>
      </Decor>
      <Places picking={picking} />
    </>
  );
  return (
    <PanZoom
      className="treachery-chart"
      viewBox={`${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`}
      label={t('map.mapOfPlanet')}
      maxZoom={MAX_ZOOM}
      focus={focus}
      scenery={<Terrain />}
    >
      {(scale) => (
        <>
          <g style={{ '--pixel': `${1 / steppedScale(scale)}px` } as CSSProperties}>{ground}</g>
          <Layers scale={steppedScale(scale)} picking={picking} needed={needed} animated={animated} />
        </>
      )}
    </PanZoom>
  );
}

export function MainMap(): ReactNode {
  return <Chart picking={usePicking()} animated />;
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
