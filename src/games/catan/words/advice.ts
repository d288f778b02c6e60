import { type Phrase, phrase, who } from 'turnhall/sdk';
import type { Action, AtHex, CardPlay } from '../rules/actions.ts';
import { countsOf, toCards } from '../rules/cards.ts';
import { GEOMETRY } from '../rules/geometry.ts';
import { COLOURS, type Resource } from '../rules/names.ts';
import { hexNamed, namesHex, placementOf } from '../rules/places.ts';
import type { View } from '../rules/view-schema.ts';
import { CARD_NAMES, cardsText, hexName, vertexName } from './names.ts';

function listText(resources: Resource[]): string {
  return cardsText(toCards(countsOf(resources)));
}

function destination(view: View, at: AtHex): string {
  return hexName(view.hexes[hexNamed(GEOMETRY[view.size], at)]);
}

/** A road is named by where it leads: the end that the mover has not reached yet. */
function placing(action: Action, view: View): string {
  const geometry = GEOMETRY[view.size];
  const placement = placementOf(geometry, action);
  if (!placement) return 'a piece';
  if (placement.piece !== 'road') return `a ${placement.piece} by ${vertexName(view, geometry.vertices[placement.at])}`;
  const { settlements, cities, roads } = view.players[view.mover];
  const { start, end } = geometry.edges[placement.at];
  const reached =
    [...settlements, ...cities].includes(start) || geometry.vertices[start].edges.some((edge) => roads.includes(edge));
  return `a road to the corner of ${vertexName(view, geometry.vertices[reached ? end : start])}`;
}

function cardUse(card: CardPlay, view: View): string {
  if (card.type === 'monopoly') return ` on ${card.resource}`;
  if (card.type === 'yearOfPlenty')
    return ` for ${listText(card.resourceB ? [card.resourceA, card.resourceB] : [card.resourceA])}`;
  return card.type === 'knight' && namesHex(card) ? ` and move the robber to ${destination(view, card)}` : '';
}

export function adviceText(action: Action, view: View): Phrase {
  switch (action.type) {
    case 'setupBuild':
      return `Place ${placing(action, view)}`;
    case 'build':
      return `Build ${placing(action, view)}`;
    case 'rollDice':
      return 'Roll the dice';
    case 'dropResources':
      return `Discard ${listText(action.resources)}`;
    case 'moveRobber':
      return `Move the robber to ${destination(view, action)}`;
    case 'robbPlayer':
      return phrase`Steal from ${who(COLOURS.indexOf(action.playerToRobb))}`;
    case 'buyDevCard':
      return 'Buy a development card';
    case 'activateDevCard':
      return `Play your ${CARD_NAMES[action.card.type]}${cardUse(action.card, view)}`;
    case 'tradeWithPort':
      return `Trade ${action.resourceToGive} to the bank for ${action.resourceToTake}`;
    case 'offerTrade':
      return `Offer ${listText(action.give)} for ${listText(action.take)}`;
    case 'acceptTrade':
      return 'Accept the offer';
    case 'rejectTrade':
      return 'Decline the offer';
    case 'counterTrade':
      return `Counter with ${listText(action.give)} for ${listText(action.take)}`;
    case 'confirmTrade':
      return phrase`Trade with ${who(COLOURS.indexOf(action.with))}`;
    case 'cancelTrade':
      return 'Withdraw the offer';
    case 'endTurn':
      return view.phase === 'specialBuild' ? 'Pass' : 'End the turn';
  }
}
