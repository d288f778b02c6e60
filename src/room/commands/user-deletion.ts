import { refusal } from '../../engine/refused.ts';
import type { CommandPlan, RoomEntry } from '../entries.ts';
import { EMPTY_SEAT, seatOf } from '../state/table-state.ts';
import type { RoomSnapshot } from './context.ts';
import { seatGivenUp } from './leaving.ts';

/** Takes a deleted person out of a room, which goes on: a bot has their seat, and another player the room. */
export function planUserDeletion(snapshot: RoomSnapshot, person: string): CommandPlan {
  const { room, header } = snapshot;
  if (room.deleted.includes(person)) return {};
  const entries: RoomEntry[] = [{ type: 'forgotten', person }];
  const nextOwner = header.seats.find((occupant) => occupant.person !== null && occupant.person !== person)?.person;
  if (room.owner === person && nextOwner) entries.push({ type: 'passedOn', owner: nextOwner });

  const seat = seatOf(header, person);
  if (seat === null || header.stage === 'finished') return { room: entries };
  if (header.stage === 'starting') throw refusal(422, 'starting');
  if (header.stage === 'open') return { room: entries, table: [{ type: 'seated', seat, occupant: EMPTY_SEAT }] };
  const givenUp = seatGivenUp(snapshot, seat, 'deleted');
  return { room: [...entries, ...givenUp.room], table: givenUp.table };
}
