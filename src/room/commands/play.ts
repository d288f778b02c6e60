// Commands that play the match.

import type { Game } from '../../engine/game.ts';
import { refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { CommandPlan, TableEntry } from '../entries.ts';
import { endingDue } from '../state/fair-play.ts';
import { seatNames } from '../state/names.ts';
import { playOf } from '../state/table-state.ts';
import { type CommandContext, notice, requirePlayer, sender } from './context.ts';

function isOptional(game: Game, input: unknown): boolean {
  const parsed = game.schemas.action.safeParse(input);
  return parsed.success && game.isOptional?.(parsed.data) === true;
}

export function act(context: CommandContext, command: CommandOf<'act'>): CommandPlan {
  const seat = requirePlayer(context);
  const { header, table, room, person } = context;
  if (endingDue(table.state)) throw refusal(409, 'matchOver');
  const open = table.state.timing.turns.find(({ decision }) => decision.seat === seat);
  const late = command.decision !== undefined && command.decision !== open?.decision.id;
  if (late && !isOptional(table.game, command.action)) {
    throw refusal(409, 'decisionClosed');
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
    throw refusal(422, 'cannotUndo');
  }
  return { table: [{ type: 'undone' }], room: [notice(context, msg('notice.undone', sender(context)))] };
}
