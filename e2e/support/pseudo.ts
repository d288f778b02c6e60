import type { Page } from '@playwright/test';
import { BOT_NAMES } from '../../src/protocol/names.ts';

const PROPER_NAMES = ['Turnhall', 'Avalon', 'Catan', 'Treachery', 'Chance Quest', 'M.A.S.T.R. Tactics', ...BOT_NAMES];
/** Addresses, room codes, hashes and the tags of namesakes. */
const CODES = [/\b(https?:\/\/)?[\w.]+:\d+\S*/g, /\b[B-DF-HJ-NP-TV-XZ]{3,}\b/g, /\b[0-9a-f]{8,}\b/g, /#\w+/g];

/** Every text of a page in the pseudo-language that still has a plain word. `allowed` is what users typed. */
export async function untranslatedText(page: Page, allowed: readonly (string | RegExp)[] = []): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    const ofElement = (element: Element): string[] => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : [])),
      ...attributes.flatMap((name) => element.getAttribute(name) ?? []),
      ...['::before', '::after'].flatMap(
        (part) => getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1] ?? [],
      ),
    ];
    return [
      document.title,
      ...[...document.querySelectorAll('body *:not(script, style, noscript)')].flatMap(ofElement),
    ];
  });
  const without = (text: string, known: string | RegExp): string =>
    typeof known === 'string' ? text.replaceAll(known, ' ') : text.replace(new RegExp(known, 'g'), ' ');
  const known = [...CODES, ...allowed, ...PROPER_NAMES];
  return [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(known.reduce<string>(without, text)));
}

/** The pseudo-language's spelling of some English, to find a button by its name. */
export { accented as pseudo } from '../../src/i18n/compile.ts';
