import type { Words } from 'turnhall/sdk';
import type { Catan } from '../rules/state/types.ts';
import { actionText } from './actions.ts';
import { board } from './board.ts';
import { importance } from './importance.ts';
import { eventLine } from './log.ts';
import { prompt } from './prompt.ts';
import { refusalText } from './refusals.ts';
import { result } from './result.ts';

export const words: Words<Catan> = {
  event: eventLine,
  importance,
  refusal: refusalText,
  prompt,
  result,
  action: actionText,
  board,
};
