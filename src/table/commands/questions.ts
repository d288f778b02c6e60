import type { Command, CommandOf, Reply } from '../../protocol/commands.ts';
import { hint } from '../autopilot/bot-turns.ts';
import { lookBack } from '../viewers/looking-back.ts';
import { matchFileOf } from '../viewers/match-file.ts';
import type { Context } from './context.ts';

/** A command that only asks. It is never stored, and nobody else hears of it. */
export type Question = CommandOf<'hint' | 'lookBack' | 'matchFile'>;

export function isQuestion(command: Command): command is Question {
  return ['hint', 'lookBack', 'matchFile'].includes(command.type);
}

export function answer(context: Context, question: Question): Reply | Promise<Reply> {
  switch (question.type) {
    case 'hint':
      return hint(context);
    case 'lookBack':
      return lookBack(context, question);
    case 'matchFile':
      return { match: matchFileOf(context.table.state, context.room) };
  }
}
