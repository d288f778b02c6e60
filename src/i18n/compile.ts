// Reads `.po` files into catalogues. `msgctxt` is a message's id, and `msgid` its English.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { po } from 'gettext-parser';
import { PSEUDO_LANGUAGE, SOURCE_LANGUAGE } from './languages.ts';
import type { ParamTypes } from './messages.ts';
import { TAGS } from './phrase.ts';
import type { Catalogue } from './translate.ts';

export type ParsedMessages = Map<string, MessageFormatElement[]>;

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

/** Throws on bad ICU syntax, and on an id that stands twice. */
export function parseMessages(files: readonly string[], language: string): ParsedMessages {
  const messages: ParsedMessages = new Map();
  for (const file of files) {
    for (const [id, entries] of Object.entries(po.parse(file, { validation: false }).translations)) {
      for (const { msgid, msgstr } of id === '' ? [] : Object.values(entries)) {
        const text = language === SOURCE_LANGUAGE ? msgid : msgstr[0];
        if (messages.has(id)) throw new Error(`The message "${id}" stands twice.`);
        try {
          if (text) messages.set(id, parse(text));
        } catch (cause) {
          throw new Error(`The message "${id}" is not valid ICU: ${(cause as Error).message}`);
        }
      }
    }
  }
  return messages;
}

function childrenOf(element: MessageFormatElement): MessageFormatElement[] {
  if ('options' in element) return Object.values(element.options).flatMap(({ value }) => value);
  return 'children' in element ? element.children : [];
}

function kindOf({ type }: MessageFormatElement): keyof ParamTypes {
  if (type === TYPE.argument) return 'text';
  if (type === TYPE.select) return 'select';
  return type === TYPE.tag ? 'tag' : 'number';
}

/** Each parameter's kind, in the order of their names. */
export function paramsOf(message: readonly MessageFormatElement[]): Record<string, keyof ParamTypes> {
  const kinds = new Map<string, keyof ParamTypes>();
  const visit = (element: MessageFormatElement): void => {
    const builtIn = element.type === TYPE.tag && TAGS.some((tag) => tag === element.value);
    if (element.type !== TYPE.literal && element.type !== TYPE.pound && !builtIn) {
      if ((kinds.get(element.value) ?? 'text') === 'text') kinds.set(element.value, kindOf(element));
    }
    childrenOf(element).forEach(visit);
  };
  message.forEach(visit);
  return Object.fromEntries([...kinds].sort());
}

export const accented = (text: string): string => text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

function inPseudoLanguage(message: MessageFormatElement[]): MessageFormatElement[] {
  const copy = structuredClone(message);
  const visit = (element: MessageFormatElement): void => {
    if (element.type === TYPE.literal) element.value = accented(element.value);
    childrenOf(element).forEach(visit);
  };
  copy.forEach(visit);
  return copy;
}

/** One language's whole catalogue, with English where it has no translation. Throws if one does not fit its source. */
export function catalogueOf(
  language: string,
  source: ParsedMessages,
  translated: ParsedMessages,
  game?: string,
): Catalogue {
  for (const [id, message] of translated) {
    const english = source.get(id);
    if (!english) throw new Error(`The ${language} message "${id}" has no English source.`);
    const known = paramsOf(english);
    const [wrong] = Object.entries(paramsOf(message)).find(([name, kind]) => known[name] !== kind) ?? [];
    if (wrong) throw new Error(`The ${language} message "${id}" uses {${wrong}} as its source does not.`);
  }
  const entries = [...source].map(([id, english]) => {
    const message = language === PSEUDO_LANGUAGE ? inPseudoLanguage(english) : (translated.get(id) ?? english);
    const [first] = message;
    return [game ? `${game}:${id}` : id, message.length === 1 && first.type === TYPE.literal ? first.value : message];
  });
  return Object.fromEntries(entries);
}
