import { Refused } from '../../engine/refused.ts';
import type { RoomEntry } from '../log/entries.ts';
import { EMPTY_SEAT, seatOf } from '../state/table-state.ts';
import type { Plan, Situation } from './context.ts';
import { seatGivenUp } from './leaving.ts';

/** Takes a deleted person out of a room, which goes on: a bot has their seat, and another player the room. */
export function planForgetting({ room, header }: Situation, person: string): Plan {
  if (room.forgotten.includes(person)) return {};
  const entries: RoomEntry[] = [{ type: 'forgotten', person }];
  const heir = header.seats.find((occupant) => occupant.person !== null && occupant.person !== person)?.person;
  if (room.owner === person && heir) entries.push({ type: 'passedOn', owner: heir });

  const seat = seatOf(header, person);
  if (seat === null || header.stage === 'finished') return { room: entries };
  if (header.stage === 'starting') throw new Refused('starting', 'The match is starting.');
  return {
    room: entries,
    table: header.stage === 'open' ? [{ type: 'seated', seat, occupant: EMPTY_SEAT }] : seatGivenUp(header, seat),
  };
}
