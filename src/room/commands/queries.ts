import { refusal } from '../../engine/refused.ts';
import type { Command, CommandOf, Reply } from '../../protocol/commands.ts';
import { isRated } from '../state/table-state.ts';
import { lookBack } from '../sync/history.ts';
import { matchFileOf } from '../sync/match-file.ts';
import { type CommandContext, requirePlayer } from './context.ts';

/** A command that only asks. It is never stored, and nobody else hears of it. */
export type Query = CommandOf<'hint' | 'lookBack' | 'matchFile'>;

export function isQuery(command: Command): command is Query {
  return ['hint', 'lookBack', 'matchFile'].includes(command.type);
}

/** What the `hard` bot would do, knowing what the asker knows. */
async function hint(context: CommandContext): Promise<Reply> {
  const seat = requirePlayer(context);
  const { header, table, services } = context;
  if (!header.settings.hints || isRated(header)) throw refusal(403, 'noHints');
  const turn = table.state.timing.turns.find(({ decision }) => decision.seat === seat);
  if (!turn) throw refusal(422, 'nothingDue');
  const isWanted = (): boolean => table.state.timing.turns.some(({ decision }) => decision.seat === seat);
  return { action: await services.think(table.botRequest('hard', turn.decision), { priority: 'hint', isWanted }) };
}

export async function answer(context: CommandContext, query: Query): Promise<Reply> {
  switch (query.type) {
    case 'hint':
      return hint(context);
    case 'lookBack':
      return lookBack(context.table, context.person.id, query.from);
    case 'matchFile':
      return { match: await matchFileOf(context.table.state, context.room) };
  }
}
