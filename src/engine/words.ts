import type { GameTypes, Result, Seat } from './game.ts';
import type { Picture } from './match.ts';

/** Stands for a player, whose name and colour only the page knows. */
export interface Mention {
  seat: Seat;
}

export type Phrase = string | readonly (string | Mention)[];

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

/** Joins text, numbers and phrases: phrase`${who(thief)} takes ${count} cards`. */
export function phrase(texts: TemplateStringsArray, ...values: (Phrase | number)[]): Phrase {
  return texts.flatMap((text, index) => {
    const value = values[index] ?? '';
    return typeof value === 'object' ? [text, ...value] : [`${text}${value}`];
  });
}

/** Joins phrases as "A, B and C". */
export function listOf(items: readonly Phrase[]): Phrase {
  return items.flatMap((item, index) => {
    if (index === 0) return item;
    return phrase`${index === items.length - 1 ? ' and ' : ', '}${item}`;
  });
}

/** Mentions one seat, or several as a list. */
export function who(seats: Seat | readonly Seat[]): Phrase {
  return typeof seats === 'number' ? [{ seat: seats }] : listOf(seats.map((seat) => [{ seat }]));
}

/** "1 card", "2 cards". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function plainText(text: Phrase, names: readonly string[] = []): string {
  if (typeof text === 'string') return text;
  return text.map((part) => (typeof part === 'string' ? part : (names[part.seat] ?? `seat ${part.seat}`))).join('');
}
