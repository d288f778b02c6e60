import { expect, test } from 'vitest';
import { catalogueOf, paramsOf, parseMessages } from './compile.ts';
import { chooseLanguage } from './languages.ts';
import { counted, listOf, phrase, who } from './phrase.ts';
import { addCatalogue, partsOf, plainText } from './translate.ts';
import { unusedIds } from './unused.ts';

const entry = (id: string, english: string, translated = '') =>
  `msgctxt "${id}"\nmsgid "${english}"\nmsgstr "${translated}"\n`;
const TOOK = '{player} takes <b>{count, plural, one {a card} other {# cards}}</b> of {what}.';
const english = parseMessages([entry('took', TOOK), entry('wood', 'wood')], 'en');
const german = (text: string, id = 'took') =>
  catalogueOf('de', english, parseMessages([entry(id, TOOK, text)], 'de'), 't');
for (const language of ['en', 'en-XA']) addCatalogue(language, catalogueOf(language, english, new Map(), 't'));

const wood = { icon: 'wood', label: { id: 't:wood' } };
const took = { id: 't:took', params: { player: who([0, 1, 2]), count: 1200, what: wood } };
const NAMES = ['Ada', '{count}', '<b>'];

test('a message takes its plurals, lists and numbers from the language, and names as they are', () => {
  expect(plainText(took, NAMES)).toBe('Ada, {count} and <b> takes 1,200 cards of wood.');
  expect(partsOf(took)).toEqual(expect.arrayContaining([{ seat: 2 }, wood, { tag: 'b', label: ['1,200 cards'] }]));
});

test('a translation falls back to English where it has nothing', () => {
  addCatalogue('de', german('{player}: {count, number} × {what}'));
  expect(plainText(took, NAMES, 'de')).toBe('Ada, {count} und <b>: 1.200 × wood');
});

test('the pseudo-language leaves no English letter', () => {
  expect(plainText(took, ['1', '2', '3'], 'en-XA')).not.toMatch(/[a-z]/i);
});

test('a message that is unknown or lacks a parameter shows as its id', () => {
  expect([{ id: 'newer' }, { id: 't:took' }].map((message) => plainText(message))).toEqual(['newer', 't:took']);
});

test('a game in one language needs no catalogue', () => {
  const text = phrase`${who(1)} takes ${counted(2, 'card')}: ${listOf(['ore', 'wool'], 'disjunction')}.`;
  expect(plainText(text, ['Ada', 'Bram'])).toBe('Bram takes 2 cards: ore or wool.');
});

test('parameters are typed by how the message uses them', () => {
  expect(paramsOf(english.get('took'))).toEqual({ count: 'number', player: 'text', what: 'text' });
});

test('faults in a catalogue are refused by id', () => {
  expect(() => german('{spieler}')).toThrow(/"took" uses \{spieler\}/);
  expect(() => german('Hallo', 'gone')).toThrow(/"gone" has no English source/);
  expect(() => parseMessages([entry('open', '{a')], 'en')).toThrow(/"open" is not valid ICU/);
  expect(() => parseMessages([entry('a', 'One'), entry('a', 'Two')], 'en')).toThrow(/"a" stands twice/);
});

test('a message that no code names is found', () => {
  const source = ["t('a.used'); refusal('notOwner'); t(`role.$", '{role}.name`)'].join('');
  const ids = ['a.used', 'a.idle', 'refusal.notOwner', 'role.merlin.name', 'role.merlin.hint'];
  expect(unusedIds(ids, [source])).toEqual(['a.idle', 'role.merlin.hint']);
});

test('the first language that the site has is chosen', () => {
  expect([['xx', 'EN-xa'], ['en-US', 'en-XA'], []].map(chooseLanguage)).toEqual(['en-XA', 'en', 'en']);
});
