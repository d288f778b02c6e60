import { expect, test } from 'vitest';
import { Journal } from './events.ts';

test('each viewer gets their own account', () => {
  const journal = new Journal<string>();
  journal.announce('dealt');
  journal.confide([0], 'drew an ace', 'drew a card');
  journal.confide([0, 1], 'whispered');
  expect(journal.seenBy(0)).toEqual(['dealt', 'drew an ace', 'whispered']);
  expect(journal.seenBy(1)).toEqual(['dealt', 'drew a card', 'whispered']);
  expect(journal.seenBy(2)).toEqual(['dealt', 'drew a card']);
  expect(journal.seenBy(null)).toEqual(['dealt', 'drew a card']);
  expect(journal.seenBy('all')).toEqual(['dealt', 'drew an ace', 'whispered']);
});

test('an account is one growing array', () => {
  const journal = new Journal<string>();
  journal.announce('one');
  const account = journal.seenBy(0);
  journal.announce('two');
  expect(journal.seenBy(0)).toBe(account);
  expect(account).toEqual(['one', 'two']);
});

test('a seat that joins a list later learns nothing that was confided to it before', () => {
  const journal = new Journal<string>();
  const allies = [0];
  journal.confide(allies, 'the plan');
  allies.push(1);
  expect(journal.seenBy(1)).toEqual([]);
});

test('an appended journal keeps its audiences', () => {
  const [journal, fresh] = [new Journal<string>(), new Journal<string>()];
  journal.announce('old');
  fresh.confide([1], 'secret');
  journal.append(fresh);
  expect([journal.seenBy(0), journal.seenBy(1)]).toEqual([['old'], ['old', 'secret']]);
});
