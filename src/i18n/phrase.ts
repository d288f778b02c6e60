// Text as data. A phrase is plain JSON, which becomes words only where its reader's language is known.

/** A catalogue's message, with the facts that fill it in. */
export interface Message {
  id: string;
  params?: Record<string, Phrase | number | boolean>;
}

/** Stands for a player, whose name and colour only the page knows. */
export interface Mention {
  seat: number;
}

/** A name that a user typed. The page isolates it, so that its direction cannot turn the sentence round. */
export interface Name {
  name: string;
}

/** Words with one of the game's `icons`, a place on its board, or emphasis from a tag in the message. */
export interface Label {
  label: Phrase;
  icon?: string;
  place?: string;
  tag?: Tag;
}

export interface List {
  list: readonly Phrase[];
  /** "A, B and C" by default, "A, B or C" as a `disjunction`, and "A, B, C" as a `unit`. */
  type?: Intl.ListFormatType;
}

export type Phrase = string | Message | Mention | Name | Label | List | readonly Phrase[];

/** The tags that any message may use without a parameter. */
export const TAGS = ['b', 'i', 'em', 'strong', 'code', 'kbd', 'small'] as const;
export type Tag = (typeof TAGS)[number];

/** Joins text, numbers and phrases, for a game in one language: phrase`${who(thief)} takes ${count} cards`. */
export function phrase(texts: TemplateStringsArray, ...values: (Phrase | number)[]): Phrase {
  return texts.flatMap((text, index): Phrase[] => {
    const value = values[index] ?? '';
    return typeof value === 'object' ? [text, value].flat() : [`${text}${value}`];
  });
}

/** Joins phrases as the reader's language does: "A, B and C". */
export function listOf(list: readonly Phrase[], type?: List['type']): Phrase {
  return [type ? { list, type } : { list }];
}

/** Mentions one seat, or several as a list. */
export function who(seats: number | readonly number[]): Phrase {
  return typeof seats === 'number' ? [{ seat: seats }] : listOf(seats.map((seat) => ({ seat })));
}

/** The same phrase with names in place of its seats, for a reader who cannot see the table. */
export function withNames(text: Phrase, names: readonly string[]): Phrase {
  const named = (_key: string, part: Partial<Mention> | null): unknown =>
    typeof part?.seat === 'number' && part.seat in names && Object.keys(part).length === 1
      ? { name: names[part.seat] }
      : part;
  return JSON.parse(JSON.stringify(text, named));
}

/** "1 card", "2 cards", for a game in English alone. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
