import { counted, type Phrase, type Picture, phrase, type Result, type Seat, type Words, who } from 'turnhall/sdk';
import { GEOMETRY } from '../rules/geometry.ts';
import type { Phase } from '../rules/names.ts';
import type { View } from '../rules/view-schema.ts';
import type { Catan } from '../types.ts';
import { adviceText } from './advice.ts';
import { eventLine } from './log.ts';
import { AWARD_NAMES, CARD_NAMES, cardsText, hexName, joined, vertexName } from './names.ts';
import { refusalText } from './refusals.ts';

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

function prompt(picture: Picture<Catan>): Phrase {
  const { view, decisions, waiting } = picture;
  if (decisions.length > 0) return task(picture, decisions[0].seat);
  if (waiting.length === 0) return 'The game is over';
  const awaited = waiting[0].kind === 'trade' ? 'close the trade' : AWAITED[view.phase];
  return phrase`Waiting for ${who(waiting.map(({ seat }) => seat))} to ${awaited}`;
}

function result({ winners: [winner] }: Result, view: View): Phrase {
  const { settlements, cities, points } = view.players[winner];
  const sources = [
    settlements.length > 0 && counted(settlements.length, 'settlement'),
    cities.length > 0 && counted(cities.length, 'city', 'cities'),
    points.longestRoad > 0 && `the ${AWARD_NAMES.longestRoad}`,
    points.largestArmy > 0 && `the ${AWARD_NAMES.largestArmy}`,
    !!points.victoryCards && counted(points.victoryCards, 'Victory Point card'),
  ].filter((source) => source !== false);
  return phrase`${who(winner)} wins with ${points.total} points: ${joined(sources)}.`;
}

function playerLines(view: View, seat: Seat): Phrase[] {
  const player = view.players[seat];
  const { vertices } = GEOMETRY[view.size];
  const known = [...(player.devCards ?? []), ...(player.newDevCards ?? [])].map((card) => CARD_NAMES[card]);
  const facts = [
    counted(player.points.total, 'point'),
    player.hand && player.handSize > 0 ? cardsText(player.hand) : counted(player.handSize, 'resource card'),
    `${counted(player.devCardCount, 'development card')}${known.length > 0 ? ` (${joined(known)})` : ''}`,
    `${counted(player.knights, 'knight')} played`,
    `${counted(player.roads.length, 'road')}, ${player.roadLength} in a row`,
    ...(['longestRoad', 'largestArmy'] as const)
      .filter((award) => view[award] === seat)
      .map((award) => `the ${AWARD_NAMES[award]}`),
  ];
  return [
    phrase`${who(seat)} has ${facts.join('; ')}.`,
    ...player.cities.map((at) => phrase`${who(seat)} has a city by ${vertexName(view, vertices[at])}.`),
    ...player.settlements.map((at) => phrase`${who(seat)} has a settlement by ${vertexName(view, vertices[at])}.`),
  ];
}

function board(view: View): Phrase[] {
  const rows: string[][] = [];
  for (const { id, row } of GEOMETRY[view.size].hexes) rows[row] = [...(rows[row] ?? []), hexName(view.hexes[id])];
  return [
    ...rows.map((hexes, row) => `Row ${row + 1}: ${hexes.join(', ')}.`),
    `The robber is on ${hexName(view.hexes[view.robber])}.`,
    ...view.players.flatMap((_, seat) => playerLines(view, seat)),
    `The bank has ${cardsText(view.bank)}, and the deck has ${counted(view.deckSize, 'card')}.`,
  ];
}

export const words: Words<Catan> = {
  event: eventLine,
  refusal: refusalText,
  prompt,
  result,
  action: adviceText,
  board,
};
