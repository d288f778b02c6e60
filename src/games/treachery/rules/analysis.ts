// What a table asks of a game besides its rules: the result, teams, undo and fresh shuffles.
import type { Random, Result, Seat } from 'turnhall/sdk';
import { BG, type Faction } from '../data/index.ts';
import type { Action, State } from '../types/index.ts';
import { inStorm } from './board.ts';
import { standings } from './phases/mentat.ts';
import { STORM_CARDS } from './phases/storm.ts';
import { allyOf, seatsOf } from './players.ts';
import { stillToShip } from './shipment/order.ts';
import { current } from './steps.ts';

function rising(seats: Seat[]): Seat[] {
  return seats.sort((a, b) => a - b);
}

export function result(game: State): Result | null {
  return game.victory && { winners: rising(seatsOf(game, game.victory.winners)), reason: game.victory.by };
}

/** The alliances at the end. The Bene Gesserit stand alone when their prediction wins. */
export function sides(game: State): Seat[][] {
  const split = (side: Faction[]): Faction[][] =>
    game.victory?.by === 'prediction' && side.includes(BG) ? side.map((faction) => [faction]) : [side];
  return standings(game)
    .flatMap(({ side }) => split(side))
    .map((side) => rising(seatsOf(game, side)));
}

export function allies(game: State, seat: Seat): Seat[] {
  const ally = allyOf(game, game.factions[seat]);
  return ally ? seatsOf(game, [ally]) : [];
}

/** A shipment or a move, unless it plays a card or lets the game run on to where secrets are shown. */
export function undoable(game: State, _seat: Seat, action: Action): boolean {
  const { step } = current(game);
  if (action.type === 'ship') return !action.karama && !inStorm(game, action.to);
  if (action.type === 'crossShip') return true;
  if (action.type !== 'move' && action.type !== 'returnForces') return false;
  return !(step.kind === 'move' && step.hajr) && stillToShip(game).length > 1;
}

export function reshuffle(game: State, chance: Random): void {
  const up = game.row.splice(0, game.auction?.up && game.auction.seen ? 1 : 0);
  game.deck = chance.shuffle([...game.row, ...game.deck]);
  game.row = [...up, ...game.deck.splice(0, game.row.length)];
  const top = game.spiceDeck.splice(0, game.spiceCardSeen ? 1 : 0);
  game.spiceDeck = [...top, ...chance.shuffle(game.spiceDeck)];
  chance.shuffle(game.traitorDeck);
  if (game.stormCard !== null && !game.stormCardSeen) game.stormCard = 1 + chance.int(STORM_CARDS);
}
