// Turns phrases into words, from the catalogues that this page or process has loaded.
import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Messages } from './generated/messages.ts';
import { localeOf, SOURCE_LANGUAGE } from './languages.ts';
import { messagesOf, type ParamsOf } from './messages.ts';
import { type Label, type List, type Mention, type Message, type Name, type Phrase, TAGS } from './phrase.ts';

/** Parsed ICU messages by id. One without placeholders is just its text. */
export type Catalogue = Record<string, string | MessageFormatElement[]>;

/** What is left of a phrase once its messages and lists are spelled out. */
export type Part = string | Mention | Name | Label;

type Entry = Catalogue[string] | IntlMessageFormat;

const languages = new Map<string, Map<string, Entry>>();
const listFormats = new Map<string, Intl.ListFormat>();
let current = SOURCE_LANGUAGE;

export function addCatalogue(language: string, catalogue: Catalogue): void {
  languages.set(language, new Map([...(languages.get(language) ?? []), ...Object.entries(catalogue)]));
}

/** A page has one reader, so it sets their language once. A server names the language in each call. */
export function setLanguage(language: string): void {
  current = language;
}

export const hasMessage = (id: string): boolean => languages.get(current)?.has(id) === true;

export const currentLanguage = (): string => current;

/** For `Intl`: the locale of the reader's numbers and dates. */
export const currentLocale = (): string => localeOf(current);

/** A message that cannot be formatted, as one from a newer host, shows as its id. */
function format({ id, params }: Message, language: string): Phrase {
  const entries = languages.get(language);
  let entry = entries?.get(id);
  if (!entries || !entry) return language === SOURCE_LANGUAGE ? String(id) : format({ id, params }, SOURCE_LANGUAGE);
  if (typeof entry === 'string') return entry;
  if (Array.isArray(entry)) {
    entry = new IntlMessageFormat(entry, localeOf(language));
    entries.set(id, entry);
  }
  try {
    const tags = TAGS.map((tag) => [tag, (label: Phrase[]): Label => ({ label, tag })]);
    return entry.format<unknown>({ ...Object.fromEntries(tags), ...params }) as Phrase;
  } catch {
    return id;
  }
}

function join({ list, type = 'conjunction' }: List, language: string): Phrase {
  const key = `${language} ${type}`;
  const joiner = listFormats.get(key) ?? new Intl.ListFormat(localeOf(language), { type });
  listFormats.set(key, joiner);
  const parts = joiner.formatToParts(list.map((_, index) => String(index)));
  return parts.map((part) => (part.type === 'element' ? list[Number(part.value)] : part.value));
}

const isSequence = (text: Phrase): text is readonly Phrase[] => Array.isArray(text);

export function partsOf(text: Phrase, language = current): Part[] {
  if (typeof text !== 'object' || text === null) return [String(text ?? '')];
  if (isSequence(text)) return text.flatMap((part) => partsOf(part, language));
  if ('id' in text) return partsOf(format(text, language), language);
  return 'list' in text ? partsOf(join(text, language), language) : [text];
}

/** `names` are the players' names, by seat. */
export function plainText(text: Phrase, names: readonly string[] = [], language = current): string {
  const wordsOf = (part: Part): string => {
    if (typeof part === 'string') return part;
    if ('label' in part) return plainText(part.label, names, language);
    return 'name' in part ? part.name : (names[part.seat] ?? `seat ${part.seat}`);
  };
  return typeof text === 'string' ? text : partsOf(text, language).map(wordsOf).join('');
}

export type Translator<Ids> = <Id extends keyof Ids & string>(id: Id, ...params: ParamsOf<Ids[Id]>) => string;

/** Gives a game's screen its `t`. Call that while drawing: no catalogue is loaded yet when a module is. */
export function translatorOf<Ids>(game?: string): Translator<Ids> {
  const make = messagesOf<Ids>(game);
  return (id, ...params) => plainText(make(id, ...params));
}

/** A message of the site's own catalogue, in the reader's language. */
export const t = /* @__PURE__ */ translatorOf<Messages>();

/** A copy of some JSON, such as a schema of options, with each of a game's messages in words. */
export function translated<Value>(json: unknown, language: string): Value {
  const inWords = (_key: string, part: Message | null): unknown =>
    typeof part?.id === 'string' && part.id.includes(':') ? plainText(part, [], language) : part;
  return JSON.parse(JSON.stringify(json, inWords));
}
