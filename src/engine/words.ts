import type { GlobalMeta } from 'zod';
import type { Message, Phrase } from '../i18n/phrase.ts';
import type { GameTypes, Picture, Result } from './types.ts';

export interface LogLine {
  text: Phrase;
  /** A heading opens a turn or a phase. Runs of minor lines, such as passes, are folded. */
  weight?: 'heading' | 'minor';
  /** The game's own name for where on the board it happened. */
  place?: string;
}

/** All of a game's sentences. */
export interface Words<T extends GameTypes> {
  /** Null for an event that only drives the board. */
  event(event: T['event']): LogLine | null;
  /** How much an event can matter, from 0 for never. Analysis names a turning point by its most important event. */
  importance?(event: T['event']): number;
  refusal(refusal: T['refusal']): Phrase;
  /** What to do now, or who is being waited for. */
  prompt(picture: Picture<T>): Phrase;
  /** Who won and why. */
  result(result: Result, view: T['view']): Phrase;
  /** An action as advice, such as "Attack the northern fort". */
  action(action: T['action'], view: T['view']): Phrase;
  /** The board as text, for a screen reader. */
  board(view: T['view']): Phrase[];
}

/** An option's words on the form, from a catalogue: `z.boolean().meta(optionWords({ title, description }))`. */
export function optionWords(words: {
  title: Message;
  description: Message;
  labels?: Record<string, Message>;
}): GlobalMeta {
  // zod copies these into the JSON Schema as they are, and the site then puts them into words.
  return words as unknown as GlobalMeta;
}
