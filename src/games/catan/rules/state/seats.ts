import type { Seat } from 'turnhall/sdk';
import { COLOURS, type Colour } from '../components/names.ts';
import type { Refusal } from './refusals.ts';
import type { State } from './state.ts';

export function nextSeat(state: State, seat: Seat): Seat {
  return (seat + 1) % state.players.length;
}

/** Everyone else, in the order of play after a seat. */
export function opponentsOf(state: State, seat: Seat): Seat[] {
  const opponents: Seat[] = [];
  for (let other = nextSeat(state, seat); other !== seat; other = nextSeat(state, other)) opponents.push(other);
  return opponents;
}

export function checkOpponent(state: State, seat: Seat, colour: Colour): Refusal | undefined {
  const other = COLOURS.indexOf(colour);
  if (other === seat || other >= state.players.length) return { code: 'noSuchOpponent', colour };
}
