import type { Seat } from 'turnhall/sdk';
import { kindAt, total } from '../components/cards.ts';
import { NOWHERE } from '../components/geometry.ts';
import { COLOURS, type Colour, RESOURCES } from '../components/names.ts';
import type { AtHex } from '../directives/actions.ts';
import { hexNamed, hexNamesDisagree } from '../directives/coordinates.ts';
import { publicPoints } from '../scoring/points.ts';
import type { Refusal } from '../state/refusals.ts';
import { checkOpponent, nextSeat, opponentsOf } from '../state/seats.ts';
import { geometryOf, NOBODY, type State } from '../state/state.ts';
import type { CatanEffects, Log } from '../state/types.ts';
import { resumeTurn } from '../turn/turn.ts';

const SPARED_UP_TO = 2;

export function hasBuildingOn(state: State, seat: Seat, hex: number): boolean {
  const { vertices } = geometryOf(state).hexes[hex];
  for (let corner = 0; corner < vertices.length; corner++) {
    if (state.vertexOwners[vertices[corner]] === seat) return true;
  }
  return false;
}

/** An opponent whom a friendly robber would spare on this hex, or `NOBODY`. */
function sparedOn(state: State, seat: Seat, hex: number): number {
  const spared = (other: Seat): boolean =>
    publicPoints(state, other) <= SPARED_UP_TO && hasBuildingOn(state, other, hex);
  return opponentsOf(state, seat).find(spared) ?? NOBODY;
}

/** Where a seat may put the robber. If the friendly robber rule leaves no hex, any other hex is allowed. */
export function robberHexes(state: State, seat: Seat): readonly number[] {
  const elsewhere = geometryOf(state).hexes[state.robber].others;
  if (!state.options.friendlyRobber) return elsewhere;
  const friendly = elsewhere.filter((hex) => sparedOn(state, seat, hex) === NOBODY);
  return friendly.length > 0 ? friendly : elsewhere;
}

export function checkMoveRobber(state: State, seat: Seat, at: AtHex): Refusal | undefined {
  const geometry = geometryOf(state);
  const hex = hexNamed(geometry, at);
  if (hex === NOWHERE) return { code: 'noSuchHex' };
  if (hexNamesDisagree(geometry, at)) return { code: 'hexNamesDisagree' };
  if (hex === state.robber) return { code: 'robberMustMove' };
  if (state.options.friendlyRobber && !robberHexes(state, seat).includes(hex)) {
    return { code: 'friendlyRobber', seat: sparedOn(state, seat, hex) };
  }
}

/** Opponents with a building on a hex and a card in hand, in the order of play. */
export function victimsOn(state: State, seat: Seat, hex: number): Seat[] {
  const victims: Seat[] = [];
  for (let other = nextSeat(state, seat); other !== seat; other = nextSeat(state, other)) {
    if (hasBuildingOn(state, other, hex) && total(state.players[other].hand) > 0) victims.push(other);
  }
  return victims;
}

export function moveRobber(state: State, seat: Seat, at: AtHex, log: Log): void {
  const { tiles, numbers } = state.island;
  const to = hexNamed(geometryOf(state), at);
  log?.announce({ type: 'robberMoved', seat, from: state.robber, to, terrain: tiles[to], number: numbers[to] });
  state.robber = to;
  if (victimsOn(state, seat, to).length > 0) state.phase = 'rob';
  else resumeTurn(state);
}

export function checkRob(state: State, seat: Seat, colour: Colour): Refusal | undefined {
  const refusal = checkOpponent(state, seat, colour);
  if (refusal) return refusal;
  const victim = COLOURS.indexOf(colour);
  if (!hasBuildingOn(state, victim, state.robber)) return { code: 'notBesideRobber', seat: victim };
  if (total(state.players[victim].hand) === 0) return { code: 'nothingToSteal', seat: victim };
}

export function rob(state: State, seat: Seat, colour: Colour, { chance, log }: CatanEffects): void {
  const victim = COLOURS.indexOf(colour);
  const { hand } = state.players[victim];
  const kind = kindAt(hand, chance.int(total(hand)));
  hand[kind]--;
  state.players[seat].hand[kind]++;
  log?.confide(
    [seat, victim],
    { type: 'robbed', seat, victim, resource: RESOURCES[kind] },
    { type: 'robbed', seat, victim, resource: null },
  );
  resumeTurn(state);
}
