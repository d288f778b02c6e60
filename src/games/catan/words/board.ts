import { listOf, type Phrase, type Seat, who } from 'turnhall/sdk';
import { GEOMETRY } from '../rules/components/geometry.ts';
import type { View } from '../rules/state/view-schema.ts';
import { msg } from '../text.ts';
import { cardsText, cardTitle, hexName, vertexName } from './names.ts';

function playerLines(view: View, seat: Seat): Phrase[] {
  const {
    points,
    hand,
    handSize,
    devCards,
    newDevCards,
    devCardCount,
    knights,
    roads,
    roadLength,
    cities,
    settlements,
  } = view.players[seat];
  const player = who(seat);
  const corner = (at: number): Phrase => vertexName(view, GEOMETRY[view.size].vertices[at]);
  const titles = [...(devCards ?? []), ...(newDevCards ?? [])].map(cardTitle);
  return [
    msg('board.player', {
      player,
      points: points.total,
      hand: hand && handSize > 0 ? cardsText(hand) : msg('board.hiddenHand', { count: handSize }),
      devCards: devCardCount,
      known: titles.length > 0,
      titles: listOf(titles),
      knights,
      roads: roads.length,
      roadLength,
      longestRoad: view.longestRoad === seat,
      largestArmy: view.largestArmy === seat,
    }),
    ...cities.map((at) => msg('board.city', { player, corner: corner(at) })),
    ...settlements.map((at) => msg('board.settlement', { player, corner: corner(at) })),
  ];
}

export function board(view: View): Phrase[] {
  const rows = GEOMETRY[view.size].rows.map((hexes) => hexes.map((hex) => hexName(view.hexes[hex])));
  return [
    ...rows.map((hexes, row) => msg('board.row', { row: row + 1, hexes: listOf(hexes, 'unit') })),
    msg('board.robber', { hex: hexName(view.hexes[view.robber]) }),
    ...view.players.flatMap((_, seat) => playerLines(view, seat)),
    msg('board.bank', { cards: cardsText(view.bank), deck: view.deckSize }),
  ];
}
