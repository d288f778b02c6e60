import { type Phrase, type Picture, type Seat, who } from 'turnhall/sdk';
import type { Catan } from '../rules/state/types.ts';
import { msg } from '../text.ts';
import { cardsText } from './names.ts';

function task({ view, choices }: Picture<Catan>, seat: Seat): Phrase {
  const { settlements, owes } = view.players[seat];
  const hasMore = (choices?.actions.length ?? 0) > 1;
  if (view.offer && seat !== view.active) {
    return msg('prompt.answer', {
      player: who(view.active),
      give: cardsText(view.offer.give),
      take: cardsText(view.offer.take),
    });
  }
  switch (view.phase) {
    case 'setupSettlement':
      return msg('prompt.settlement', { first: settlements.length === 0 });
    case 'setupRoad':
      return msg('prompt.road');
    case 'preRoll':
      return choices?.actions.some(({ type }) => type === 'activateDevCard')
        ? msg('prompt.rollOrCard')
        : msg('prompt.roll');
    case 'discard':
      return msg('prompt.discard', { count: owes });
    case 'moveRobber':
      return msg('prompt.moveRobber');
    case 'rob':
      return msg('prompt.rob');
    case 'freeRoads':
      return msg('prompt.freeRoad', { first: view.freeRoads === 2 });
    case 'trade':
      return hasMore ? msg('prompt.close') : msg('prompt.withdraw');
    case 'specialBuild':
      return hasMore ? msg('prompt.specialBuild') : msg('prompt.pass');
    default:
      return hasMore ? msg('prompt.main') : choices?.offer ? msg('prompt.tradeOrEnd') : msg('prompt.end');
  }
}

export function prompt(picture: Picture<Catan>): Phrase {
  const { view, decisions, waiting } = picture;
  if (decisions.length > 0) return task(picture, decisions[0].seat);
  if (waiting.length === 0) return msg('prompt.over');
  const players = who(waiting.map(({ seat }) => seat));
  return msg(waiting[0].kind === 'trade' ? 'prompt.awaitingClose' : `waiting.${view.phase}`, { players });
}
