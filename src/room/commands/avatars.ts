import { refusal } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { CommandPlan } from '../entries.ts';
import { type CommandContext, requireRealSeat, requireSeat } from './context.ts';

/** The avatar is stored with the name, so that deleting a person's data erases both. */
export function setAvatar(context: CommandContext, command: CommandOf<'setAvatar'>): CommandPlan {
  const { room, header, person: sender } = context;
  const { avatar, seat = requireSeat(context) } = command;
  requireRealSeat(context, seat);
  const known = room.people.get(header.seats[seat].person ?? '');
  // Those who share a device all use its one screen.
  if (!known || (known.id !== sender.id && room.host !== 'device')) throw refusal(403, 'notYourAvatar');
  const person = known.id === sender.id ? sender : known;
  return known.avatar === avatar ? {} : { room: [{ type: 'arrived', person: { ...person, avatar } }] };
}
