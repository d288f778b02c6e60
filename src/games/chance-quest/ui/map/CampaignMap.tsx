import type { ReactNode } from 'react';
import { classes, PanZoom, plainText } from 'turnhall/kit';
import { MAP, TERRITORIES } from '../../rules/map.ts';
import type { Board, Moved, Side } from '../../rules/types.ts';
import { percent } from '../../words.ts';
import type { Order } from '../orders.ts';
import type { Playback } from '../playback.ts';
import type { Selection } from '../selection.ts';
import { SIDE_STYLES } from '../sides.ts';
import { t } from '../text.ts';
import { MAP_SIZE, outlineOf, REGIONS } from './geometry.ts';
import { Arrow, Marchers, NewRecruits } from './movement.tsx';
import { Places } from './Places.tsx';
import { Stack, Stronghold } from './pieces.tsx';
import { Terrain } from './Terrain.tsx';

const MARGIN = 8;
const VIEW_BOX = `${-MARGIN} ${-MARGIN} ${MAP_SIZE.width + 2 * MARGIN} ${MAP_SIZE.height + 2 * MARGIN}`;
const NORTH_TO_SOUTH = TERRITORIES.toSorted((a, b) => REGIONS[a].y - REGIONS[b].y);

/** A side's land, tinted in its colour and darker at the edge. */
function LandTint({ board, side }: { board: Board; side: Side }): ReactNode {
  const outline = outlineOf((ground) => board.owners[ground] === side);
  const { light, colour } = SIDE_STYLES[side];
  return (
    <>
      <clipPath id={`cq-land-${side}`}>
        <path d={outline} />
      </clipPath>
      <path
        d={outline}
        clipPath={`url(#cq-land-${side})`}
        fill={light}
        fillOpacity="0.5"
        stroke={colour}
        strokeOpacity="0.55"
        strokeWidth="11"
        strokeLinejoin="round"
      />
    </>
  );
}

function OddsTag({ order }: { order: Order }): ReactNode {
  if (order.chance === null) return null;
  const { x, y } = REGIONS[order.to];

  return (
    <g transform={`translate(${x} ${y + 30})`}>
      <rect x="-44" y="-15" width="88" height="30" rx="15" fill="#2b2006" stroke="#f2c14e" strokeWidth="2" />
      <text className="cq-count" fontSize="22">
        {plainText(percent(order.chance, true))}
      </text>
    </g>
  );
}

interface CampaignMapProps {
  playback: Playback;
  selection: Selection | null;
  side: Side;
  /** The moves to mark with arrows. */
  trail: readonly Moved[];
  /** The territory of the selected log line. */
  pointedAt: number;
}

export function CampaignMap({ playback, selection, side, trail, pointedAt }: CampaignMapProps): ReactNode {
  const { board, current, index, ms } = playback;
  const aimed = selection?.aimed;
  // Of a march there and back, only the way back is marked.
  const arrows = new Map(trail.map((move) => [[move.from, move.to].sort().join(), move]));
  return (
    <PanZoom viewBox={VIEW_BOX} label={t('map.label')} maxZoom={3} scenery={<Terrain />}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the picture has nothing to focus, and each place below has its own label. */}
      <g aria-hidden="true">
        <LandTint board={board} side={0} />
        <LandTint board={board} side={1} />
        {REGIONS[pointedAt] && <path className="cq-pointed" d={REGIONS[pointedAt].outline} />}
      </g>
      <Places board={board} selection={selection} side={side} />
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: as above. */}
      <g aria-hidden="true" pointerEvents="none">
        {TERRITORIES.map((id) => (
          <g key={id} transform={`translate(${REGIONS[id].x} ${REGIONS[id].y})`}>
            <Stronghold id={id} />
          </g>
        ))}
        {!aimed && [...arrows].map(([key, move]) => <Arrow key={key} from={move.from} to={move.to} side={move.seat} />)}
        {aimed?.steps.map((step) => (
          <Arrow key={step.to} {...step} side={side} bold />
        ))}
        {NORTH_TO_SOUTH.map((id) => {
          const owner = board.owners[id];
          return (
            <g key={id} transform={`translate(${REGIONS[id].x} ${REGIONS[id].y})`}>
              <text className={classes('cq-name', MAP[id].kind !== 'plain' && 'is-stronghold')} y="32">
                {plainText(MAP[id].name)}
              </text>
              {owner !== null && (
                <g className={classes('cq-stack', selection?.picked === id && 'is-picked')}>
                  <Stack owner={owner} units={board.units[id]} />
                </g>
              )}
            </g>
          );
        })}
        {(aimed ? [aimed] : [...(selection?.orders.values() ?? [])]).map((order) => (
          <OddsTag key={order.to} order={order} />
        ))}
        {current?.type === 'moved' && <Marchers key={index} move={current} ms={ms} />}
        {current?.type === 'recruited' && <NewRecruits key={index} recruits={current} ms={ms} />}
      </g>
    </PanZoom>
  );
}
