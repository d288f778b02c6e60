import type { LogLine } from '../../engine/words.ts';
import type { Phrase } from '../../i18n/phrase.ts';

const SHORTEST_FOLD = 3;

/** A line with its event's place in the match, which is its identity. */
export interface NumberedLine extends LogLine {
  index: number;
}

/** One line, or a run of minor ones that is shown folded. */
export type LogItem = NumberedLine | NumberedLine[];

export interface LogGroup {
  index: number;
  heading: NumberedLine | null;
  items: LogItem[];
}

export function linesOf<Event>(
  events: readonly Event[],
  say: (event: Event) => LogLine | null,
  from = 0,
): NumberedLine[] {
  return events.slice(from).flatMap((event, offset) => {
    const line = say(event);
    return line ? [{ ...line, index: from + offset }] : [];
  });
}

/** Puts lines under their headings, and folds each long run of minor lines. */
export function groupLines(lines: readonly NumberedLine[]): LogGroup[] {
  const groups: LogGroup[] = [];
  for (const line of lines) {
    const heading = line.weight === 'heading' ? line : null;
    if (heading || groups.length === 0) groups.push({ index: line.index, heading, items: [] });
    if (heading) continue;
    const { items } = groups[groups.length - 1];
    const last = items.at(-1);
    if (line.weight !== 'minor') items.push(line);
    else if (Array.isArray(last)) last.push(line);
    else items.push([line]);
  }
  const unfoldShort = (item: LogItem): LogItem[] =>
    Array.isArray(item) && item.length < SHORTEST_FOLD ? item : [item];
  return groups.map((group) => ({ ...group, items: group.items.flatMap(unfoldShort) }));
}

/** Cuts a text so that each of `words` that stands whole in it is a part of its own. */
export function splitAt(words: readonly string[], text: string): string[] {
  const any = words.map((word) => word.replace(/[^\p{L}\p{N} ]/gu, '.')).join('|');
  return text.split(new RegExp(`(?<!\\p{L})(${any})(?!\\p{L})`, 'u'));
}

/** A game in one language may name its icons by their words. A catalogue's messages name theirs in `{ icon }` parts. */
export function withIcons(text: Phrase, words: readonly string[]): Phrase {
  if (Array.isArray(text)) return text.map((part) => withIcons(part, words));
  if (typeof text !== 'string' || words.length === 0) return text;
  return splitAt(words, text).map((part) => (words.includes(part) ? { icon: part, label: part } : part));
}
