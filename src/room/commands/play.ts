// Commands that play the match and mind its clocks.

import type { Game } from '../../engine/game.ts';
import { Refused } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import { endingDue, FAIR_PLAY, giftsLeft, pausesLeft } from '../fair-play.ts';
import type { TableEntry } from '../log/entries.ts';
import { isRated, playOf } from '../state/table-state.ts';
import { allowance } from '../state/turns.ts';
import { seatNames } from '../sync/names.ts';
import { type CommandContext, type CommandPlan, notice, ownName, requirePlayer, requireRealSeat } from './context.ts';

function isOptional(game: Game, input: unknown): boolean {
  const parsed = game.schemas.action.safeParse(input);
  return parsed.success && game.isOptional?.(parsed.data) === true;
}

export function act(context: CommandContext, command: CommandOf<'act'>): CommandPlan {
  const seat = requirePlayer(context);
  const { header, table, room, person } = context;
  if (endingDue(table.state)) throw new Refused('matchOver', 'The match is over.');
  const open = table.state.timing.turns.find(({ decision }) => decision.seat === seat);
  const late = command.decision !== undefined && command.decision !== open?.decision.id;
  if (late && !isOptional(table.game, command.action)) {
    throw new Refused('decisionClosed', 'That decision is no longer open.');
  }
  const action = playOf(table.state).match.check(seat, command.action, seatNames(header, room));
  const acted: TableEntry = { type: 'acted', seat, action };
  // Whoever acts is back, so a bot that stood in for them steps aside.
  if (!header.seats[seat].bot) return { table: [acted] };
  return { table: [{ type: 'seated', seat, occupant: { person: person.id, bot: null } }, acted] };
}

export function undo(context: CommandContext): CommandPlan {
  const seat = requirePlayer(context);
  if (playOf(context.table.state).undo?.seat !== seat) {
    throw new Refused(
      'cannotUndo',
      'Only your last action can be taken back, and not once it has shown or drawn anything.',
    );
  }
  return { table: [{ type: 'undone' }], room: [notice(context, `${ownName(context)} took back a move.`)] };
}

export function pause(context: CommandContext, { paused }: CommandOf<'pause'>): CommandPlan {
  const seat = requirePlayer(context);
  const { header, table } = context;
  if (paused === (header.pausedAt !== null)) return {};
  if (paused && isRated(header) && table.state.timing.turns.some(({ decision }) => decision.seat === seat)) {
    throw new Refused('rated', 'In a rated match you cannot stop your own clock. Another player can.');
  }
  if (paused && pausesLeft(header, seat) === 0)
    throw new Refused('rated', `In a rated match each player can pause ${FAIR_PLAY.pauses} times.`);
  const capped = paused && isRated(header) ? { by: seat, ms: FAIR_PLAY.pauseMs } : {};
  const text = paused ? `${ownName(context)} paused the game.` : `${ownName(context)} resumed the game.`;
  return { table: [{ type: 'paused', paused, ...capped }], room: [notice(context, text)] };
}

/** Gives a seat its whole allowance once more. */
export function giveTime(context: CommandContext, { seat }: CommandOf<'giveTime'>): CommandPlan {
  const giver = requirePlayer(context);
  const { header, table, room } = context;
  requireRealSeat(context, seat);
  if (giver === seat && isRated(header))
    throw new Refused('rated', 'In a rated match only another player can give you time.');
  if (giftsLeft(header, giver) === 0)
    throw new Refused('rated', `In a rated match each player can give time ${FAIR_PLAY.gifts} times.`);
  const turn = table.state.timing.turns.find(
    ({ decision }) => decision.seat === seat && !decision.hidden && !decision.window,
  );
  const ms = turn ? allowance(turn.decision, header.settings) : null;
  if (ms === null) throw new Refused('noClock', 'No clock is running for that seat.');
  const text = `${ownName(context)} gave ${seatNames(header, room)[seat]} more time.`;
  return {
    table: [{ type: 'timeGiven', seat, ms, by: isRated(header) ? giver : undefined }],
    room: [notice(context, text)],
  };
}
