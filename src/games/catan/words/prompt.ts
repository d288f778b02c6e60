import { counted, type Phrase, type Picture, phrase, type Seat, who } from 'turnhall/sdk';
import type { Phase } from '../rules/names.ts';
import type { Catan } from '../types.ts';
import { cardsText } from './names.ts';

const AWAITED: Record<Phase, string> = {
  setupSettlement: 'place a settlement',
  setupRoad: 'place a road',
  preRoll: 'roll',
  discard: 'discard',
  moveRobber: 'move the robber',
  rob: 'steal a card',
  freeRoads: 'place a free road',
  main: 'build and trade',
  trade: 'answer the offer',
  specialBuild: 'build or pass',
  over: 'finish',
};

function task({ view, choices }: Picture<Catan>, seat: Seat): Phrase {
  const { settlements, owes } = view.players[seat];
  const hasMore = (choices?.actions.length ?? 0) > 1;
  if (view.offer && seat !== view.active) {
    return phrase`${who(view.active)} offers ${cardsText(view.offer.give)} for ${cardsText(view.offer.take)}`;
  }
  switch (view.phase) {
    case 'setupSettlement':
      return `Place your ${settlements.length === 0 ? 'first' : 'second'} settlement`;
    case 'setupRoad':
      return 'Place a road beside your new settlement';
    case 'preRoll':
      return choices?.actions.some(({ type }) => type === 'activateDevCard')
        ? 'Roll the dice, or play a card first'
        : 'Roll the dice';
    case 'discard':
      return `Discard ${counted(owes, 'card')}`;
    case 'moveRobber':
      return 'Move the robber';
    case 'rob':
      return 'Choose someone to rob';
    case 'freeRoads':
      return `Place your ${view.freeRoads === 2 ? 'first' : 'second'} free road`;
    case 'trade':
      return hasMore ? 'Choose whom to trade with, or withdraw' : 'You cannot pay what they ask: withdraw the offer';
    case 'specialBuild':
      return hasMore ? 'Build before the next turn, or pass' : 'Nothing to build: pass';
    default:
      return hasMore ? 'Build, trade or end your turn' : choices?.offer ? 'Trade or end your turn' : 'End your turn';
  }
}

export function prompt(picture: Picture<Catan>): Phrase {
  const { view, decisions, waiting } = picture;
  if (decisions.length > 0) return task(picture, decisions[0].seat);
  if (waiting.length === 0) return 'The game is over';
  const awaited = waiting[0].kind === 'trade' ? 'close the trade' : AWAITED[view.phase];
  return phrase`Waiting for ${who(waiting.map(({ seat }) => seat))} to ${awaited}`;
}
