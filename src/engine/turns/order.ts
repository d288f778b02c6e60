// Turn order with elimination. An order is plain data that is never changed, so a state, a view and an event may share it.
import type { Seat } from '../game.ts';

export interface TurnOrder {
  seats: number;
  /** Whose turn it is. */
  current: Seat;
  /** How many turns have ended. It is public, so it suits a decision's `id`. */
  turn: number;
  /** The eliminated seats, first out first. */
  out: Seat[];
}

export function turnOrder(seats: number, first: Seat = 0): TurnOrder {
  return { seats, current: first, turn: 0, out: [] };
}

/** The seats still in play, clockwise from `from`. */
export function seatsInPlay({ seats, current, out }: TurnOrder, from: Seat = current): Seat[] {
  return Array.from({ length: seats }, (_, step) => (from + step) % seats).filter((seat) => !out.includes(seat));
}

/** Ends the turn. It goes to `to`, by default the next seat, or to the first after that who is still in play. */
export function passTurn(order: TurnOrder, to: Seat = order.current + 1): TurnOrder {
  return { ...order, current: seatsInPlay(order, to)[0] ?? order.current, turn: order.turn + 1 };
}

/** Takes a seat out of play. The turn stays where it is until `passTurn`. */
export function eliminate(order: TurnOrder, seat: Seat): TurnOrder {
  return order.out.includes(seat) ? order : { ...order, out: [...order.out, seat] };
}

/** The only seat left in play, or null. */
export function lastInPlay(order: TurnOrder): Seat | null {
  const left = seatsInPlay(order);
  return left.length === 1 ? left[0] : null;
}
