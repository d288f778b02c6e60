import { type Phrase, who } from 'turnhall/sdk';
import { countsOf, toCards } from '../rules/components/cards.ts';
import { GEOMETRY } from '../rules/components/geometry.ts';
import { COLOURS, type Resource } from '../rules/components/names.ts';
import type { Action, ActionOf, AtHex, CardPlay } from '../rules/directives/actions.ts';
import { hexNamed, itemPlacement, namesHex } from '../rules/directives/coordinates.ts';
import type { View } from '../rules/state/view-schema.ts';
import { msg } from '../text.ts';
import { cardsText, cardTitle, hexName, resourceName, vertexName } from './names.ts';

const listText = (resources: Resource[]): Phrase => cardsText(toCards(countsOf(resources)));
const destination = (view: View, at: AtHex): Phrase => hexName(view.hexes[hexNamed(GEOMETRY[view.size], at)]);

/** A road is named by where it leads: the end that the mover has not reached yet. */
function farEnd(view: View, road: number): number {
  const { edges, vertices } = GEOMETRY[view.size];
  const { settlements, cities, roads } = view.players[view.mover];
  const { start, end } = edges[road];
  const reached =
    [...settlements, ...cities].includes(start) || vertices[start].edges.some((edge) => roads.includes(edge));
  return reached ? end : start;
}

function buildText({ type, item }: ActionOf<'build' | 'setupBuild'>, view: View): Phrase {
  const geometry = GEOMETRY[view.size];
  const { piece, at } = itemPlacement(geometry, item);
  const corner = vertexName(view, geometry.vertices[piece === 'road' ? farEnd(view, at) : at]);
  return msg(`action.place.${piece}`, { setup: type === 'setupBuild', corner });
}

function playText(card: CardPlay, view: View): Phrase {
  if (card.type === 'monopoly') return msg('action.play.monopoly', { resource: resourceName(card.resource) });
  if (card.type === 'yearOfPlenty')
    return msg('action.play.plenty', {
      cards: listText(card.resourceB ? [card.resourceA, card.resourceB] : [card.resourceA]),
    });
  if (card.type === 'knight' && namesHex(card)) return msg('action.play.knight', { hex: destination(view, card) });
  return msg('action.play.card', { card: cardTitle(card.type) });
}

export function actionText(action: Action, view: View): Phrase {
  switch (action.type) {
    case 'setupBuild':
    case 'build':
      return buildText(action, view);
    case 'dropResources':
      return msg('action.discard', { cards: listText(action.resources) });
    case 'moveRobber':
      return msg('action.moveRobber', { hex: destination(view, action) });
    case 'robbPlayer':
      return msg('action.rob', { player: who(COLOURS.indexOf(action.playerToRobb)) });
    case 'activateDevCard':
      return playText(action.card, view);
    case 'tradeWithPort':
      return msg('action.bankTrade', {
        give: resourceName(action.resourceToGive),
        take: resourceName(action.resourceToTake),
      });
    case 'tradeWithBank':
      return msg('action.bankTrade', { give: listText(action.give), take: listText(action.take) });
    case 'offerTrade':
    case 'counterTrade':
      return msg(`action.terms.${action.type}`, { give: listText(action.give), take: listText(action.take) });
    case 'confirmTrade':
      return msg('action.confirmTrade', { player: who(COLOURS.indexOf(action.with)) });
    case 'endTurn':
      return msg(view.phase === 'specialBuild' ? 'action.pass' : 'action.endTurn');
    default:
      return msg(`action.${action.type}`);
  }
}
