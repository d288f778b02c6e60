// Every directive that can be listed, made once, so that listing a seat's choices builds none.

import { GEOMETRY, type Geometry } from '../components/geometry.ts';
import { COLOURS, type Piece, type PlayableCard, RESOURCES } from '../components/names.ts';
import type { Action, ActionOf, AtEdge } from './actions.ts';

export const ROLL_DICE: Action = { type: 'rollDice' };
export const END_TURN: Action = { type: 'endTurn' };
export const BUY_DEV_CARD: Action = { type: 'buyDevCard' };

/** By the victim's seat. */
export const ROB = COLOURS.map((playerToRobb): Action => ({ type: 'robbPlayer', playerToRobb }));

/** By the kind given, then the kind taken. */
export const BANK_TRADES = RESOURCES.map((resourceToGive) =>
  RESOURCES.map((resourceToTake): Action => ({ type: 'tradeWithPort', resourceToGive, resourceToTake })),
);

type Play = ActionOf<'activateDevCard'>;

function play(card: Play['card']): Play {
  return { type: 'activateDevCard', card };
}

export const CARD_PLAYS: Readonly<Record<PlayableCard, Play[]>> = {
  knight: [play({ type: 'knight' })],
  roadBuilding: [play({ type: 'roadBuilding' })],
  yearOfPlenty: RESOURCES.flatMap((resourceA, kind) => [
    ...RESOURCES.slice(kind).map((resourceB) => play({ type: 'yearOfPlenty', resourceA, resourceB })),
    play({ type: 'yearOfPlenty', resourceA }),
  ]),
  monopoly: RESOURCES.map((resource) => play({ type: 'monopoly', resource })),
};

/** Each list is by the id of the edge, vertex or hex. */
export type Placings = Record<Piece | 'setupRoad' | 'setupSettlement' | 'robber', Action[]>;

function placingsFor({ vertices, edges, hexes }: Geometry): Placings {
  const ends = edges.map(
    ({ start, end }): AtEdge => ({
      startX: vertices[start].x,
      startY: vertices[start].y,
      endX: vertices[end].x,
      endY: vertices[end].y,
    }),
  );
  return {
    road: ends.map((at) => ({ type: 'build', item: { type: 'road', ...at } })),
    settlement: vertices.map(({ x, y }) => ({ type: 'build', item: { type: 'settlement', x, y } })),
    city: vertices.map(({ x, y }) => ({ type: 'build', item: { type: 'city', x, y } })),
    setupRoad: ends.map((at) => ({ type: 'setupBuild', item: { name: 'road', ...at } })),
    setupSettlement: vertices.map(({ x, y }) => ({ type: 'setupBuild', item: { name: 'settlement', x, y } })),
    robber: hexes.map(({ row, cell }) => ({ type: 'moveRobber', newRow: row, newCell: cell })),
  };
}

const BASE = placingsFor(GEOMETRY.base);
const LARGE = placingsFor(GEOMETRY.large);

export function placingsOn(geometry: Geometry): Placings {
  return geometry === GEOMETRY.base ? BASE : LARGE;
}
