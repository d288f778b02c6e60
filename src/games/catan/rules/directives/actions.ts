// The directives in the one spelling that the rules read. `action-schema.ts` turns the other spellings into it.
import type { Colour, Harbour, Resource } from '../components/names.ts';

export interface AtVertex {
  x: number;
  y: number;
}

export interface AtEdge {
  startX: number;
  startY: number;
  endX: number;
  endY: number;
}

/** A hex, by row and cell or by its centre. */
export interface AtHex {
  newRow?: number;
  newCell?: number;
  newRobberX?: number;
  newRobberY?: number;
}

export type SetupItem = ({ name: 'settlement' } & AtVertex) | ({ name: 'road' } & AtEdge);

export type BuildItem = ({ type: 'settlement' | 'city' } & AtVertex) | ({ type: 'road' } & AtEdge);

export type CardPlay =
  | ({ type: 'knight' } & AtHex)
  | { type: 'roadBuilding' }
  | { type: 'yearOfPlenty'; resourceA: Resource; resourceB?: Resource }
  | { type: 'monopoly'; resource: Resource };

export type Action = { player?: Colour } & (
  | { type: 'setupBuild'; item: SetupItem }
  | { type: 'rollDice' }
  | { type: 'dropResources'; resources: Resource[] }
  | ({ type: 'moveRobber' } & AtHex)
  | { type: 'robbPlayer'; playerToRobb: Colour }
  | { type: 'build'; item: BuildItem }
  | { type: 'buyDevCard' }
  | { type: 'activateDevCard'; card: CardPlay }
  | { type: 'tradeWithPort'; portType?: Harbour | 'bank'; resourceToGive: Resource; resourceToTake: Resource }
  | { type: 'tradeWithBank'; give: Resource[]; take: Resource[] }
  | { type: 'offerTrade'; give: Resource[]; take: Resource[]; to?: Colour[] }
  | { type: 'acceptTrade'; offerId?: number }
  | { type: 'rejectTrade'; offerId?: number }
  | { type: 'counterTrade'; give: Resource[]; take: Resource[]; offerId?: number }
  | { type: 'confirmTrade'; with: Colour; offerId?: number }
  | { type: 'cancelTrade'; offerId?: number }
  | { type: 'endTurn' }
);

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
