// Commands by which a newcomer gets the seat, and so the secrets, of somebody who did not leave by choice.

import { refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { CommandPlan } from '../entries.ts';
import { playersOf, vacancy } from '../state/fair-play.ts';
import { personRef } from '../state/names.ts';
import { seatOf } from '../state/table-state.ts';
import { type CommandContext, notice, requirePlayer, requirePlaying, requireRealSeat, sender } from './context.ts';

export function refuseIfGone({ header, person }: CommandContext): void {
  if (header.gone.some((left) => left.person === person.id)) throw refusal(403, 'gaveUpSeat');
}

export function askForSeat(context: CommandContext, { seat }: CommandOf<'askForSeat'>): CommandPlan {
  const { header, room, person } = context;
  requirePlaying(context);
  requireRealSeat(context, seat);
  refuseIfGone(context);
  if (seatOf(header, person.id) !== null) throw refusal(422, 'alreadySeated');
  if (vacancy(header, room, seat) !== 'onRequest') throw refusal(409, 'seatTaken.notOnRequest');
  if (header.seatRequests.some((request) => request.person === person.id && request.seat === seat)) return {};
  const text = msg('notice.seatRequested', sender(context));
  return { table: [{ type: 'askedForSeat', person: person.id, seat }], room: [notice(context, text)] };
}

export function admit(context: CommandContext, { person, agree }: CommandOf<'admit'>): CommandPlan {
  requirePlayer(context);
  const { header, room } = context;
  const by = context.person.id;
  const request = header.seatRequests.find((asked) => asked.person === person);
  if (!request || room.removed.includes(person) || vacancy(header, room, request.seat) !== 'onRequest')
    throw refusal(422, 'noSuchRequest');
  const player = personRef(person);
  if (agree && playersOf(header).every((player) => player === by || request.agreed.includes(player))) {
    return {
      table: [{ type: 'seated', seat: request.seat, occupant: { person, bot: null } }],
      room: [notice(context, msg('notice.seatTaken', { player }))],
    };
  }
  if (agree && request.agreed.includes(by)) return {};
  return {
    table: [{ type: 'answeredRequest', person, by, agree }],
    room: agree ? undefined : [notice(context, msg('notice.seatDenied', { player }))],
  };
}
