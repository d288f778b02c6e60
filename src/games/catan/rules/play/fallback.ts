// What is played for a seat whose time has run out: never anything that spends its cards.
import type { Random, Seat } from 'turnhall/sdk';
import { hasRoom, spotsFor } from '../building/spots.ts';
import { pips, RESOURCES, type Resource } from '../components/names.ts';
import type { Action } from '../directives/actions.ts';
import { END_TURN, placingsOn, ROB, ROLL_DICE } from '../directives/prebuilt.ts';
import { hasBuildingOn, robberHexes, victimsOn } from '../robber/robber.ts';
import { openingEdges } from '../setup/opening.ts';
import { geometryOf, type Player, type State } from '../state/state.ts';

function richestVertex(state: State): number {
  const scores = geometryOf(state).vertices.map((vertex) =>
    hasRoom(state, vertex) ? vertex.hexes.reduce((sum, hex) => sum + pips(state.island.numbers[hex]), 0) : -1,
  );
  return scores.indexOf(Math.max(...scores));
}

/** Discards are public, so a fixed rule would prove what is left in the hand. */
function randomCards({ hand, owes }: Player, random: Random): Resource[] {
  const cards = RESOURCES.flatMap((resource, kind) => Array<Resource>(hand[kind]).fill(resource));
  return random.shuffle(cards).slice(0, owes);
}

function harmlessHex(state: State, seat: Seat): number {
  const legal = robberHexes(state, seat);
  return (
    legal.find((hex) => state.players.every((_, owner) => !hasBuildingOn(state, owner, hex))) ??
    legal.find((hex) => !hasBuildingOn(state, seat, hex)) ??
    legal[0]
  );
}

export function fallback(state: State, seat: Seat, random: Random): Action {
  const placings = placingsOn(geometryOf(state));
  switch (state.phase) {
    case 'setupSettlement':
      return placings.setupSettlement[richestVertex(state)];
    case 'setupRoad':
      return placings.setupRoad[openingEdges(state, seat)[0]];
    case 'freeRoads':
      return placings.road[Math.min(...spotsFor(state, seat, 'road'))];
    case 'preRoll':
      return ROLL_DICE;
    case 'discard':
      return { type: 'dropResources', resources: randomCards(state.players[seat], random) };
    case 'moveRobber':
      return placings.robber[harmlessHex(state, seat)];
    case 'rob':
      return ROB[victimsOn(state, seat, state.robber)[0]];
    case 'trade':
      return { type: seat === state.active ? 'cancelTrade' : 'rejectTrade', offerId: state.offersMade };
    default:
      return END_TURN;
  }
}
