// How a match ends outside its game's rules.

import * as z from 'zod';
import { msg } from '../i18n/messages.ts';
import type { Message } from '../i18n/phrase.ts';
import type { Result, Seat } from './game.ts';

const MOST_SEATS = 64;
const seatSchema = z.int().min(0);

export const endingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('resignation'), seat: seatSchema }),
  /** The seat left a rated duel, and so lost it. */
  z.object({ kind: z.literal('abandonment'), seat: seatSchema }),
  z.object({ kind: z.literal('vote') }),
  /** These seats left a rated match, or ran out of time, before everybody had moved. */
  z.object({
    kind: z.literal('aborted'),
    seats: z.array(seatSchema).max(MOST_SEATS),
  }),
  /** Every person gave up their seat. */
  z.object({ kind: z.literal('deserted') }),
  /** It reached the greatest length. `seat` is set if one player of a rated match drew it out. */
  z.object({ kind: z.literal('tooLong'), seat: seatSchema.optional() }),
]);
export type Ending = z.infer<typeof endingSchema>;

/** The seat that lost a duel by this ending. Any other ending has no winner. */
function loserOf(ending: Ending): Seat | null {
  return ending.kind === 'resignation' || ending.kind === 'abandonment' ? ending.seat : null;
}

/** The seats that caused an ending. */
export function seatsAtFault(ending: Ending): Seat[] {
  if (ending.kind === 'aborted') return ending.seats;
  return 'seat' in ending && ending.seat !== undefined ? [ending.seat] : [];
}

export function resultOfEnding(ending: Ending, seats: number): Result {
  const loser = loserOf(ending);
  const everybody = Array.from({ length: seats }, (_, seat): Seat => seat);
  return { winners: loser === null ? [] : everybody.filter((seat) => seat !== loser), reason: ending.kind };
}

/** Why a match of so many seats cannot have ended so, or null if it can. */
export function faultOfEnding(ending: Ending, seats: number): Message | null {
  const missing = seatsAtFault(ending).find((seat) => seat >= seats);
  if (ending.kind === 'resignation' && missing !== undefined) return msg('misfit.noSeatToResign', { seat: missing });
  if (missing !== undefined) return msg('misfit.noSuchSeat', { seat: missing });
  if (loserOf(ending) === null || seats <= 2) return null;
  return ending.kind === 'resignation' ? msg('misfit.resignation') : msg('misfit.abandonment');
}
