// Commands that stop the clocks, add to them or change the pace.

import { refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import { allowance } from '../clocks/deadlines.ts';
import type { CommandPlan } from '../entries.ts';
import { FAIR_PLAY, giftsLeft, pausesLeft } from '../state/fair-play.ts';
import { seatRefs } from '../state/names.ts';
import { isRated } from '../state/table-state.ts';
import {
  type CommandContext,
  notice,
  requireOwner,
  requirePlayer,
  requirePlaying,
  requireRealSeat,
  sender,
} from './context.ts';

export function pause(context: CommandContext, { paused }: CommandOf<'pause'>): CommandPlan {
  const seat = requirePlayer(context);
  const { header, table } = context;
  if (paused === (header.pausedAt !== null)) return {};
  if (paused && isRated(header) && table.state.timing.turns.some(({ decision }) => decision.seat === seat)) {
    throw refusal(403, 'rated.ownClock');
  }
  if (paused && pausesLeft(header, seat) === 0) throw refusal(403, 'rated.pauses', { count: FAIR_PLAY.pauses });
  const capped = paused && isRated(header) ? { by: seat, ms: FAIR_PLAY.pauseMs } : {};
  const text = paused ? msg('notice.paused', sender(context)) : msg('notice.resumed', sender(context));
  return { table: [{ type: 'paused', paused, ...capped }], room: [notice(context, text)] };
}

/** The pace sets how long windows stay open, so it is one of the terms that a rated match's players agreed to. */
export function setPace(context: CommandContext, { pace }: CommandOf<'setPace'>): CommandPlan {
  requireOwner(context, 'configure');
  requirePlaying(context);
  if (pace === context.header.settings.pace) return {};
  if (isRated(context.header)) throw refusal(403, 'rated.pace');
  const text = msg('notice.paceChanged', { ...sender(context), pace });
  return { table: [{ type: 'paceChanged', pace }], room: [notice(context, text)] };
}

/** Gives a seat its whole allowance once more. */
export function giveTime(context: CommandContext, { seat }: CommandOf<'giveTime'>): CommandPlan {
  const giver = requirePlayer(context);
  const { header, table } = context;
  requireRealSeat(context, seat);
  if (giver === seat && isRated(header)) throw refusal(403, 'rated.ownTime');
  if (giftsLeft(header, giver) === 0) throw refusal(403, 'rated.gifts', { count: FAIR_PLAY.gifts });
  const turn = table.state.timing.turns.find(
    ({ decision }) => decision.seat === seat && !decision.hidden && !decision.window,
  );
  const ms = turn ? allowance(turn.decision, header.settings) : null;
  if (ms === null) throw refusal(422, 'noClock');
  const text = msg('notice.timeGiven', { ...sender(context), other: seatRefs(header.seats)[seat] });
  return {
    table: [{ type: 'timeGiven', seat, ms, by: isRated(header) ? giver : undefined }],
    room: [notice(context, text)],
  };
}
