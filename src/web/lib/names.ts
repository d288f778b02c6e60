import { listOf } from '../../i18n/phrase.ts';
import { plainText } from '../../i18n/translate.ts';

/** A name that does not reorder the text around it, if it is written from right to left. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** "Ada, Ben and Cleo". */
export const listOfNames = (names: readonly string[], type?: Intl.ListFormatType): string =>
  plainText(listOf(names.map(isolated), type));
