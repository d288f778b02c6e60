import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogueOf, parseMessages } from '../../../i18n/compile.ts';
import { addCatalogue, partsOf, plainText } from '../../../i18n/translate.ts';
import { words } from './index.ts';

const folder = new URL('../locales/en/', import.meta.url);
const english = parseMessages(
  readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8')),
  'en',
);
const GERMAN = `
msgctxt "faction.guild"
msgid "Guild"
msgstr "Gilde"

msgctxt "event.allianceOffered"
msgid "-"
msgstr "{faction, select, guild {Die {factionName} bietet} other {Die {factionName} bieten}} "
"{other, select, guild {der} beneGesserit {den Schwestern der} other {den}} {otherName} ein Bündnis an."
`;

test('a translation chooses each faction’s article, case and verb', () => {
  addCatalogue('de', catalogueOf('de', english, parseMessages([GERMAN], 'de'), 'treachery'));
  const offers = [
    words.event({ type: 'allianceOffered', faction: 'guild', other: 'bene-gesserit' }),
    words.event({ type: 'allianceOffered', faction: 'fremen', other: 'guild' }),
  ];
  expect(offers.map(({ text }) => plainText(text, [], 'de'))).toEqual([
    'Die Gilde bietet den Schwestern der Bene Gesserit ein Bündnis an.',
    'Die Fremen bieten der Gilde ein Bündnis an.',
  ]);
});

test('the log gives an emblem to a faction, and none to its name in a player’s own words', () => {
  const question = { ask: 'text', text: 'Fremen?' } as const;
  const { text } = words.event({ type: 'asked', asker: 'emperor', target: 'guild', question });
  expect(plainText(text)).toBe('The Emperor asks the Guild: “Fremen?”');
  const icons = partsOf(text).flatMap((part) => (typeof part === 'object' && 'icon' in part ? part.icon : []));
  expect(icons).toEqual(['emperor', 'guild']);
});
