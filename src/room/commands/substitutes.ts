// Commands by which a newcomer gets the seat, and so the secrets, of somebody who did not leave by choice.
import { Refused } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import { playersOf, vacancy } from '../fair-play.ts';
import { seatOf } from '../state/table-state.ts';
import { namesIn } from '../sync/names.ts';
import {
  type CommandContext,
  type CommandPlan,
  notice,
  ownName,
  requirePlayer,
  requirePlaying,
  requireRealSeat,
} from './context.ts';

export function refuseIfGone({ header, person }: CommandContext): void {
  if (header.gone.some((left) => left.person === person.id))
    throw new Refused('gaveUpSeat', 'You gave up a seat at this table and know its secrets, so you cannot take one.');
}

export function askForSeat(context: CommandContext, { seat }: CommandOf<'askForSeat'>): CommandPlan {
  const { header, room, person } = context;
  requirePlaying(context);
  requireRealSeat(context, seat);
  refuseIfGone(context);
  if (seatOf(header, person.id) !== null) throw new Refused('alreadySeated', 'You have a seat at this table already.');
  if (vacancy(header, room, seat) !== 'onRequest') throw new Refused('seatTaken', 'That seat cannot be asked for.');
  if (header.seatRequests.some((request) => request.person === person.id && request.seat === seat)) return {};
  const text = `${ownName(context)} asks to take over a seat. Every player must agree.`;
  return { table: [{ type: 'askedForSeat', person: person.id, seat }], room: [notice(context, text)] };
}

export function admit(context: CommandContext, { person, agree }: CommandOf<'admit'>): CommandPlan {
  requirePlayer(context);
  const { header, room } = context;
  const by = context.person.id;
  const request = header.seatRequests.find((asked) => asked.person === person);
  if (!request || room.removed.includes(person) || vacancy(header, room, request.seat) !== 'onRequest')
    throw new Refused('noSuchRequest', 'That person is not asking for a seat.');
  const name = namesIn(room).get(person);
  if (agree && playersOf(header).every((player) => player === by || request.agreed.includes(player))) {
    return {
      table: [{ type: 'seated', seat: request.seat, occupant: { person, bot: null } }],
      room: [notice(context, `${name} takes over a seat.`)],
    };
  }
  if (agree && request.agreed.includes(by)) return {};
  return {
    table: [{ type: 'answeredRequest', person, by, agree }],
    room: agree ? undefined : [notice(context, `The players did not agree to give ${name} a seat.`)],
  };
}
