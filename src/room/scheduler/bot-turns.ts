import type { Decision } from '../../engine/game.ts';
import { botNamed } from '../../engine/levels.ts';
import { Refused } from '../../engine/refused.ts';
import type { Reply } from '../../protocol/commands.ts';
import { type CommandContext, requirePlayer } from '../commands/context.ts';
import type { Table } from '../log/table.ts';
import { isRated, playOf } from '../state/table-state.ts';
import type { BotRequest } from './bot-request.ts';

export function botRequest(table: Table, level: string, decision: Decision): BotRequest {
  const { view, choices } = playOf(table.state).match.picture(decision.seat);
  const events = botNamed(table.game, level).ignoresEvents ? [] : [...table.events(decision.seat)];
  return { game: table.game.info.id, level, decision, view, choices, events };
}

/** What the `hard` bot would do, knowing what the asker knows. */
export async function hint(context: CommandContext): Promise<Reply> {
  const seat = requirePlayer(context);
  const { header, table, services } = context;
  if (!header.settings.hints || isRated(header)) throw new Refused('noHints', 'This table does not allow hints.');
  const turn = table.state.timing.turns.find(({ decision }) => decision.seat === seat);
  if (!turn) throw new Refused('nothingDue', 'You have nothing to decide just now.');
  return { action: await services.think(botRequest(table, 'hard', turn.decision)) };
}
