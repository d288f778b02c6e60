// What a table asks of a game besides its rules: the result, teams, odds, undo and fresh shuffles.
import type { Random, Result, Seat } from 'turnhall/sdk';
import { BG, type Faction } from '../data/index.ts';
import type { Action, State } from '../types.ts';
import { inStorm, sizeOf } from './board.ts';
import { standings, victoryAtTheEnd } from './phases/mentat.ts';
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

const WORTH = { stronghold: 0.75, force: 0.05, spice: 0.025, card: 0.08 };
/** How likely a turn is to end without a stronghold victory. */
const QUIET_TURN = 0.8;

function meansOf(game: State, faction: Faction): number {
  const { tanks, spice, hand } = game.players[faction];
  return WORTH.spice * Math.min(spice, 30) + WORTH.card * hand.length - WORTH.force * sizeOf(tanks);
}

/** Shares the chance of a stronghold victory by position and means, and gives the rest to whoever would win at the end. */
export function estimate(game: State): number[] {
  const { victory } = game;
  if (victory) return game.factions.map((faction) => Number(victory.winners.includes(faction)));
  if (game.phase === 'setup') return game.factions.map(() => 1 / game.seats);
  const weighed = standings(game).map(({ side, held, needed }) => {
    const means = side.reduce((sum, faction) => sum + meansOf(game, faction), 0);
    return { side, weight: side.length ** 2 * Math.exp(WORTH.stronghold * (held - needed) + means) };
  });
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  const lasts = QUIET_TURN ** (game.options.turns - game.turn + 1);
  const heirs = victoryAtTheEnd(game).winners;
  return game.factions.map((faction) => {
    const weight = weighed.find(({ side }) => side.includes(faction))?.weight ?? 0;
    return ((1 - lasts) * weight) / total + (heirs.includes(faction) ? lasts : 0);
  });
}
