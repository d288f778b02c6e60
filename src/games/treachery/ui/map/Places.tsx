import { type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { Target, useExplain } from 'turnhall/kit';
import { LOCATION_IDS, LOCATIONS, type Location, STRONGHOLDS, tableOf, territoryOf } from '../../data/index.ts';
import { locationName } from '../../words/names.ts';
import { useScreen } from '../context.ts';
import { pathOf } from '../geometry/geometry.ts';
import { LOCATION_OUTLINES } from '../geometry/outlines.ts';
import { rich } from '../text.ts';
import { describePlace } from './describe.ts';
import { placeAfterKey } from './keys.ts';
import type { Picking } from './picking.ts';

export const SHAPES = tableOf(LOCATION_IDS, (at) => pathOf(LOCATION_OUTLINES[at]));
/** When most of the planet is open, it is clearer to shade the rest than to ring it all. */
const MOST_RINGS = 45;

export function PlaceNote({ at }: { at: Location }): ReactNode {
  return rich('screen.titledText', { name: locationName(at), text: describePlace(useScreen().view, at) });
}

const Scenery = memo(function Scenery({ at, shaded }: { at: Location; shaded: boolean }): ReactNode {
  const { triggers, bubble, show } = useExplain(<PlaceNote at={at} />);
  return (
    <>
      <path
        d={SHAPES[at]}
        fill="#3a1608"
        fillOpacity={shaded ? 0.34 : 0}
        {...triggers}
        onPointerUp={(event) => show(event.currentTarget)}
      />
      {bubble}
    </>
  );
});

/** The lit places are one stop for the Tab key; arrows and initial letters move between them. */
function Targets({ picking }: { picking: Picking }): ReactNode {
  const { places, selected = [], label, onPick } = picking;
  const [focused, setFocused] = useState<Location | null>(null);
  const stop =
    [focused, ...selected].find((at) => at && places.includes(at)) ??
    places.find((at) => STRONGHOLDS.includes(territoryOf(at))) ??
    places[0];

  function steer(event: KeyboardEvent<SVGGElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = placeAfterKey(event.key, stop, places);
    if (!next) return;
    event.preventDefault();
    event.currentTarget.querySelector<SVGGElement>(`[data-place="${next}"]`)?.focus();
  }

  return (
    <g className="treachery-targets" onKeyDownCapture={steer}>
      {places.map((at) => (
        <Target
          key={at}
          data-place={at}
          label={label(at)}
          shape={SHAPES[at]}
          glow={places.length <= MOST_RINGS}
          selected={selected.includes(at)}
          explain={<PlaceNote at={at} />}
          tabIndex={at === stop ? 0 : -1}
          onFocusCapture={() => setFocused(at)}
          onPick={() => onPick(at)}
        />
      ))}
    </g>
  );
}

/** Every location, to be asked about or, when lit, picked. */
export function Places({ picking }: { picking: Picking | null }): ReactNode {
  const { storm } = useScreen().view;
  // The storm is dark enough as it is.
  const isShaded = (at: Location): boolean =>
    picking !== null && !picking.from?.includes(at) && LOCATIONS[at].sector !== storm;
  return (
    <>
      {LOCATION_IDS.filter((at) => !picking?.places.includes(at)).map((at) => (
        <Scenery key={at} at={at} shaded={isShaded(at)} />
      ))}
      {picking && <Targets picking={picking} />}
    </>
  );
}
