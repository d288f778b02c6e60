// What a room's owner may do, and how the room changes hands.

import { refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { CommandPlan, RoomEntry } from '../entries.ts';
import { ownerOf } from '../state/fair-play.ts';
import { personRef } from '../state/names.ts';
import { EMPTY_SEAT, isRated, seatOf } from '../state/table-state.ts';
import { type CommandContext, notice, requireOwner } from './context.ts';
import { seatGivenUp } from './leaving.ts';

/** After this long without the owner, a player may take the room. */
const OWNER_ABSENCE_MS = 60_000;

export function list(context: CommandContext, { listed }: CommandOf<'list'>): CommandPlan {
  requireOwner(context, 'list');
  if (listed && context.services.kind !== 'server') throw refusal(422, 'unlisted');
  return { room: [{ type: 'listed', listed }] };
}

/** Somebody who has only watched is not in the log yet, and a notice about them needs their name there. */
function arrivalOf({ room, present }: CommandContext, id: string): RoomEntry[] {
  const person = room.people.get(id) ?? present.get(id);
  if (!person || room.removed.includes(id)) throw refusal(422, 'noSuchPerson');
  return room.people.has(id) ? [] : [{ type: 'arrived', person }];
}

export function remove(context: CommandContext, { person }: CommandOf<'remove'>): CommandPlan {
  requireOwner(context, 'remove');
  const { header } = context;
  if (person === context.person.id) throw refusal(422, 'owner');
  const room: RoomEntry[] = [
    ...arrivalOf(context, person),
    { type: 'removed', person },
    notice(context, msg('notice.removed', { player: personRef(person) })),
  ];
  const seat = seatOf(header, person);
  if (seat === null || header.stage === 'finished') return { room };
  if (header.stage === 'open') return { room, table: [{ type: 'seated', seat, occupant: EMPTY_SEAT }] };
  if (header.stage === 'starting') throw refusal(422, 'starting.retry');
  if (isRated(header)) throw refusal(403, 'rated.remove');
  const givenUp = seatGivenUp(context, seat, 'removed');
  return { room: [...room, ...givenUp.room], table: givenUp.table };
}

export function passRoom(context: CommandContext, { person }: CommandOf<'passRoom'>): CommandPlan {
  const { room, header } = context;
  const owner = ownerOf(context);
  const mayClaim =
    room.removed.includes(owner) || (seatOf(header, person) !== null && context.absence(owner) >= OWNER_ABSENCE_MS);
  if (person !== context.person.id) requireOwner(context, 'passRoom');
  else if (!mayClaim && owner !== person) throw refusal(403, 'notOwner.ownerPresent');
  const said = notice(context, msg('notice.newOwner', { player: personRef(person) }));
  return { room: [...arrivalOf(context, person), { type: 'passedOn', owner: person }, said] };
}
