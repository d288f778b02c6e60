import { placeAll } from '../building/pieces.ts';
import { transfer } from '../components/cards.ts';
import { edgeAt, type Geometry, vertexAt } from '../components/geometry.ts';
import { RESOURCES } from '../components/names.ts';
import { rightfulHolder } from '../scoring/awards.ts';
import { checkForWin } from '../scoring/points.ts';
import { giveDevCards } from '../state/hands.ts';
import type { Position } from '../state/preset-schema.ts';
import { geometryOf, type Player, type State } from '../state/state.ts';
import type { Log } from '../state/types.ts';
import { beginTurn } from '../turn/turn.ts';

function piecesOf(
  geometry: Geometry,
  staged: Position['players'][number],
): Pick<Player, 'settlements' | 'cities' | 'roads'> {
  return {
    settlements: staged.settlements.map((at) => vertexAt(geometry, ...at)),
    cities: staged.cities.map((at) => vertexAt(geometry, ...at)),
    roads: staged.roads.map((at) => edgeAt(geometry, ...at)),
  };
}

export function stagePosition(state: State, position: Position, log: Log): void {
  position.players.forEach((staged, seat) => {
    const player = state.players[seat];
    placeAll(state, seat, piecesOf(geometryOf(state), staged));
    transfer(
      state.bank,
      player.hand,
      RESOURCES.map((resource) => staged.hand[resource] ?? 0),
    );
    giveDevCards(player, staged.devCards, staged.newDevCards);
    player.knights = staged.knights;
    state.playedCards = [...state.playedCards, ...Array<'knight'>(staged.knights).fill('knight')];
  });
  state.longestRoad = position.longestRoad ?? rightfulHolder(state, 'longestRoad');
  state.largestArmy = position.largestArmy ?? rightfulHolder(state, 'largestArmy');
  beginTurn(state, position.turn, log);
  state.rolled = position.rolled;
  state.devCardPlayed = position.devCardPlayed;
  if (position.rolled) state.phase = 'main';
  checkForWin(state, log);
}
