import { expect, test } from 'vitest';
import { parseMatchFile, replayMatch, verifiedResult } from './match-file.ts';
import { nim } from './nim.fixture.ts';
import { digestOf, hashOf, seedFrom } from './proof.ts';

const take = (seat, count) => ({ seat, action: { take: count } });
const actions = [take(0, 1), take(1, 3), take(0, 1)];
const proof = {
  secret: 'secret',
  commitment: hashOf('secret'),
  values: [{ seat: 1, value: 'mine' }],
  digest: digestOf(actions),
};
const proven = {
  format: 'turnhall/1',
  game: 'nim',
  seats: 2,
  preset: { stones: 5 },
  actions,
  proof,
  seed: seedFrom(proof.secret, proof.values, 1),
  result: { winners: [0] },
  writtenBy: 'an unknown field',
};

function check(data) {
  const file = parseMatchFile(data);
  return verifiedResult(file, replayMatch(nim, file));
}

test('a file that agrees with itself gives its result, whatever the order of its keys', () => {
  expect(check(proven).winners).toEqual([0]);
  expect(check({ ...proven, actions: actions.map(({ seat, action }) => ({ action, seat })) }).winners).toEqual([0]);
});

test.each([
  { dice: null, forks: null, ending: null, rulesVersion: null, names: null, result: null, proof: null },
  { names: { 0: 'Ada' }, notes: Array(100_000).fill(0) },
])('optional fields that are null, and another program’s notes, are passed over: %j', (fields) => {
  expect(check({ ...proven, ...fields }).winners).toEqual([0]);
});

test.each([
  ['secret', { proof: { ...proof, secret: 'another' } }, /secret does not fit the commitment/],
  ['values', { proof: { ...proof, values: [] } }, /seed does not follow/],
  ['seed', { seed: 'chosen' }, /seed does not follow/],
  ['actions', { actions: [take(0, 3), take(1, 1), take(0, 1)] }, /digest does not fit/],
  ['result', { result: { winners: [1] } }, /stated result does not fit/],
  ['ending', { ending: { kind: 'vote' } }, /said to have ended by vote/],
  ['format', { format: 'turnhall/2' }, /turnhall\/2.*Upgrade/],
  ['rules version', { rulesVersion: 2 }, /version 2 of the rules/],
  ['forks', { forks: [{ at: 4, seed: 'late' }] }, /past the last action/],
])('a file with altered %s is refused', (_what, change, message) => {
  expect(() => check({ ...proven, ...change })).toThrow(message);
});

test.each([[take(0, 1)], [take(7, 1)], [{ action: { take: 1 } }], [null]])(
  'the bad move %j is refused at its own place',
  (move) => {
    expect(() => check({ ...proven, actions: [take(0, 1), move] })).toThrow(expect.objectContaining({ at: 1 }));
  },
);

test('a resignation ends an unfinished match in favour of the other seat', () => {
  const resigned = {
    ...proven,
    proof: undefined,
    result: undefined,
    actions: [],
    ending: { kind: 'resignation', seat: 0 },
  };
  expect(check(resigned)).toEqual({ winners: [1], reason: 'resignation' });
});

test.each([
  [{ proof: 'by hand' }, /"proof"/],
  [{ proof: [proof] }, /"proof"/],
  [{ proof: { ...proof, secret: undefined } }, /"proof.secret"/],
  [{ result: 'first player' }, /"result"/],
  [{ result: { winner: 1 } }, /"result.winners"/],
])('a malformed proof or result is refused: %#', (change, message) => {
  expect(() => check({ ...proven, ...change })).toThrow(message);
});

/** A long list that counts how often its items are read. */
function watchedList(length, item) {
  const seen = { reads: 0 };
  const list = new Proxy(Array(length).fill(item), {
    get(target, key) {
      if (typeof key === 'string' && /^\d/.test(key)) seen.reads++;
      return target[key];
    },
  });
  return { list, seen };
}

test.each([
  ['forks', 690_000, {}, (forks) => ({ forks }), /"forks": Too big/],
  ['dice', 1_000_000, 7, (dice) => ({ dice }), /"dice.0"/],
  ['actions', 600_000, 0, (actions) => ({ actions }), /"actions": Too big/],
  ['names', 40_000, '', (names) => ({ names }), /"names" may hold at most/],
  ['a preset', 40_000, 0, (deck) => ({ preset: { deck } }), /"preset" may hold at most/],
  ['options', 40_000, 0, (deck) => ({ options: { deck } }), /"options" may hold at most/],
  ['a proof', 40_000, {}, (values) => ({ proof: { ...proof, values } }), /"proof" may hold at most/],
  ['a result', 40_000, '', (winners) => ({ result: { winners } }), /"result" may hold at most/],
  ['an action', 40_000, 0, (take) => ({ actions: [{ seat: 0, action: { take } }] }), /move may hold at most/],
])('a huge list in %s is refused without its items being checked', (_where, length, item, change, message) => {
  const { list, seen } = watchedList(length, item);
  expect(() => parseMatchFile({ ...proven, ...change(list) })).toThrow(message);
  expect(seen.reads).toBeLessThan(2);
});

test('a stored fork with more dice and a longer seed than a new table takes still replays', () => {
  const stored = { ...proven, proof: undefined, seed: 'x'.repeat(100_000), dice: Array(100_000).fill(6) };
  expect(check(stored).winners).toEqual([0]);
});
