import { counted, type Phrase, phrase, type Seat, who } from 'turnhall/sdk';
import { GEOMETRY } from '../rules/geometry.ts';
import type { View } from '../rules/view-schema.ts';
import { AWARD_NAMES, CARD_NAMES, cardsText, hexName, joined, vertexName } from './names.ts';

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

export function board(view: View): Phrase[] {
  const rows: string[][] = [];
  for (const { id, row } of GEOMETRY[view.size].hexes) rows[row] = [...(rows[row] ?? []), hexName(view.hexes[id])];
  return [
    ...rows.map((hexes, row) => `Row ${row + 1}: ${hexes.join(', ')}.`),
    `The robber is on ${hexName(view.hexes[view.robber])}.`,
    ...view.players.flatMap((_, seat) => playerLines(view, seat)),
    `The bank has ${cardsText(view.bank)}, and the deck has ${counted(view.deckSize, 'card')}.`,
  ];
}
