import type { Command, CommandOf, Reply } from '../../protocol/commands.ts';
import { hint } from '../scheduler/bot-turns.ts';
import { lookBack } from '../sync/history.ts';
import { matchFileOf } from '../sync/match-file.ts';
import type { CommandContext } from './context.ts';

/** A command that only asks. It is never stored, and nobody else hears of it. */
export type Query = CommandOf<'hint' | 'lookBack' | 'matchFile'>;

export function isQuery(command: Command): command is Query {
  return ['hint', 'lookBack', 'matchFile'].includes(command.type);
}

export function answer(context: CommandContext, question: Query): Reply | Promise<Reply> {
  switch (question.type) {
    case 'hint':
      return hint(context);
    case 'lookBack':
      return lookBack(context, question);
    case 'matchFile':
      return { match: matchFileOf(context.table.state, context.room) };
  }
}
