import type { ReactNode } from 'react';
import { classes, PanZoom, type Playing, plainText } from 'turnhall/kit';
import { MAP, TERRITORIES } from '../../rules/map.ts';
import type { Board, Moved, Quest, Side, View } from '../../rules/types.ts';
import { percent } from '../../words.ts';
import { standingDuring } from '../animation.ts';
import type { Order } from '../orders.ts';
import type { Selection } from '../selection.ts';
import { SIDE_STYLES } from '../sides.ts';
import { t } from '../text.ts';
import { MAP_SIZE, outlineOf, REGIONS } from './geometry.ts';
import { Arrow, Marchers, NewRecruits } from './movement.tsx';
import { Places } from './Places.tsx';
import { LEAST_TEXT_PX, Stack, Stronghold } from './pieces.tsx';
import { Terrain } from './Terrain.tsx';

const MARGIN = 8;
const LARGEST_NAME = 21;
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

function OddsTag({ order, scale }: { order: Order; scale: number }): ReactNode {
  if (order.chance === null) return null;
  const { x, y } = REGIONS[order.to];
  const growth = Math.max(1, LEAST_TEXT_PX / (22 * scale));
  // From afar there is room for whole percents only. No attack is certain or hopeless.
  const rounded = growth > 1 && t('odds.rounded', { chance: Math.min(0.99, Math.max(0.01, order.chance)) });
  const half = rounded ? 29 : 44;
  return (
    <g transform={`translate(${x} ${y}) scale(${growth}) translate(0 30)`}>
      <rect x={-half} y="-14" width={2 * half} height="28" rx="14" fill="#2b2006" stroke="#f2c14e" strokeWidth="2" />
      <text className="cq-count" fontSize="22">
        {rounded || plainText(percent(order.chance, true))}
      </text>
    </g>
  );
}

/** From afar a name would have to outgrow its territory to be read, so it is left out until the map is zoomed. */
function Name({ id, scale }: { id: number; scale: number }): ReactNode {
  const stronghold = MAP[id].kind !== 'plain';
  const size = Math.max(stronghold ? 16.5 : 14.5, LEAST_TEXT_PX / scale);
  if (size > LARGEST_NAME) return null;
  return (
    <text className={classes('cq-name', stronghold && 'is-stronghold')} y={18 + size} fontSize={size}>
      {plainText(MAP[id].name)}
    </text>
  );
}

interface CampaignMapProps {
  view: View;
  playing: Playing<Quest> | null;
  selection: Selection | null;
  /** The moves to mark with arrows. */
  trail: readonly Moved[];
  /** The territory of the selected log line. */
  pointedAt: number;
}

export function CampaignMap({ view, playing, selection, trail, pointedAt }: CampaignMapProps): ReactNode {
  const board = playing ? standingDuring(playing) : view;
  const side = view.toMove;
  const aimed = selection?.aimed;
  // Of a march there and back, only the way back is marked.
  const arrows = new Map(trail.map((move) => [[move.from, move.to].sort().join(), move]));
  const land = (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: the picture has nothing to focus, and each place has its own label.
    <g aria-hidden="true">
      <LandTint board={board} side={0} />
      <LandTint board={board} side={1} />
      {REGIONS[pointedAt] && <path className="cq-pointed" d={REGIONS[pointedAt].outline} />}
    </g>
  );
  const places = <Places board={view} selection={selection} side={side} />;
  const pieces = (scale: number): ReactNode => (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: as above.
    <g aria-hidden="true" pointerEvents="none">
      {TERRITORIES.map((id) => (
        <g key={id} transform={`translate(${REGIONS[id].x} ${REGIONS[id].y})`}>
          <Stronghold id={id} />
          <Name id={id} scale={scale} />
        </g>
      ))}
      {!aimed && [...arrows].map(([key, move]) => <Arrow key={key} from={move.from} to={move.to} side={move.seat} />)}
      {aimed?.steps.map((step) => (
        <Arrow key={step.to} {...step} side={side} bold />
      ))}
      {(aimed ? [aimed] : [...(selection?.orders.values() ?? [])]).map((order) => (
        <OddsTag key={order.to} order={order} scale={scale} />
      ))}
      {NORTH_TO_SOUTH.map((id) => {
        const owner = board.owners[id];
        return (
          owner !== null && (
            <g key={`${id} ${owner}`} transform={`translate(${REGIONS[id].x} ${REGIONS[id].y})`}>
              <g className={classes('cq-stack', selection?.picked === id && 'is-picked')}>
                <Stack owner={owner} units={board.units[id]} scale={scale} />
              </g>
            </g>
          )
        );
      })}
      {playing?.event.type === 'moved' && (
        <Marchers key={playing.index} move={playing.event} ms={playing.ms} scale={scale} />
      )}
      {playing?.event.type === 'recruited' && (
        <NewRecruits key={playing.index} recruits={playing.event} ms={playing.ms} />
      )}
    </g>
  );
  return (
    <PanZoom viewBox={VIEW_BOX} label={t('map.label')} maxZoom={3} scenery={<Terrain />}>
      {(scale) => (
        <>
          {land}
          {places}
          {pieces(scale)}
        </>
      )}
    </PanZoom>
  );
}
