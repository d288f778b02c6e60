import { plainText } from 'turnhall/sdk';
import { expect, test } from 'vitest';
import { cards, dealt, fought, party } from './duel.fixture.ts';
import { whyWon, words } from './words.ts';

const NAMES = ['Ada', 'Ben'];

test('the log tells a battle, and names only the reader’s own new cards', () => {
  const log = fought(dealt(), 'r3 s2 a2 v r1 t4 m4')
    .events(0)
    .map((event) => plainText(words.event(event)?.text ?? '', NAMES));
  expect(log.slice(5)).toEqual([
    'Ada’s Rogue 3 beats Rogue 1 by rank.',
    'Ada’s Sorcerer 2 beats Templar 4 by class.',
    'Ben’s Mage 4 beats Archer 2 by class.',
    'Ada wins the battle 3–1, bonus included, and has 3 to 1.',
    'Battle 2',
    'Ben draws 3 cards.',
    'Ada draws Archer 1, Templar 2 and Mage 3.',
  ]);
});

test('a skirmish says which rule won it', () => {
  expect(plainText(whyWon({ cards: cards('a5 m1'), winner: 1 }).rule)).toBe('Mage beats Archer');
  expect(plainText(whyWon({ cards: cards('t4 t1'), winner: 0 }).rule)).toBe('Rank 4 beats rank 1');
});

test('the prompt says what to do, or who is awaited', () => {
  const duel = dealt().play(0, party('m1 s2 r3'));
  const prompts = [0, 1].map((seat) => plainText(words.prompt(duel.picture(seat)), NAMES));
  expect(prompts).toEqual(['Waiting for Ben to commit a party', 'Line up three cards for battle 1']);
});
