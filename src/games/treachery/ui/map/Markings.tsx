import type { ReactNode } from 'react';
import { LOCATION_IDS, LOCATIONS, TERRITORY_IDS } from '../../data/index.ts';
import { useScreen } from '../context.ts';
import { pathOf } from '../geometry/geometry.ts';
import { TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { SHAPES } from './Places.tsx';

/** The borders under the storm, the battle being fought, a ruined Shield Wall, and the place that the selected log line is about. */
export function Markings(): ReactNode {
  const { view, place } = useScreen();
  const territory = TERRITORY_IDS.find((id) => id === place);
  const location = LOCATION_IDS.find((id) => id === place);
  const pointed = territory ? pathOf(TERRITORY_OUTLINES[territory]) : location && SHAPES[location];
  const underStorm = LOCATION_IDS.filter((at) => view.storm !== null && LOCATIONS[at].sector === view.storm);
  return (
    <>
      <path key={view.storm} d={underStorm.map((at) => SHAPES[at]).join('')} className="treachery-under-storm" />
      {!view.shieldWall && <path d={pathOf(TERRITORY_OUTLINES['shield-wall'])} className="treachery-ruin" />}
      {view.battle && <path d={pathOf(TERRITORY_OUTLINES[view.battle.territory])} className="treachery-battlefield" />}
      {pointed && <path d={pointed} className="treachery-pointed" />}
    </>
  );
}
