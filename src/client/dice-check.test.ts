import { expect, test } from 'vitest';
import type { MatchFile } from '../engine/match-file.ts';
import { nim } from '../engine/nim.fixture.ts';
import { digestOf, hashOf, seedFrom } from '../engine/proof.ts';
import { simulatedFile } from '../engine/timeline.fixture.ts';
import { Timeline } from '../engine/timeline.ts';
import { plainText } from '../i18n/translate.ts';
import { follow, startSite, until } from '../server/site.fixture.ts';
import { checkDice, type LocalEvidence, pledgeForFile } from './dice-check.ts';
import { keptPledge, Pledges } from './pledges.ts';

const doubts = (file: MatchFile, witness: LocalEvidence) =>
  checkDice(nim, file, witness)
    .filter(({ status }) => status !== 'holds')
    .map(({ status, phrase }) => `${status}: ${plainText(phrase)}`)
    .join('\n');

test('an honest match on a server is proved to each page that kept its pledge', async () => {
  const site = await startSite({ games: [nim] });
  const guests = [await site.guest('Ada'), await site.guest('Bram')];
  const { id, room } = await guests[0].openTable({ game: 'nim', seats: 2 });
  await guests[1].command(id, { type: 'sit' });
  const pages = [];
  for (const guest of guests) {
    const items = new Map<string, string>();
    const keeper = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
    const connection = await follow(guest, room, { keeper });
    // Commands are answered in order, so the pledge is stored by now.
    await connection.send({ type: 'sit' });
    pages.push({ keeper, items, connection });
  }
  await pages[0].connection.send({ type: 'start' });
  await pages[0].connection.act({ take: 1 });
  await pages[1].connection.send({ type: 'resign' });

  for (const [seat, { keeper, items, connection }] of pages.entries()) {
    const { events } = await until(connection, ({ scene }) => scene.play.result);
    const { match } = await connection.send({ type: 'matchFile' });
    const witness = { kept: keptPledge(keeper, id), shown: { seat, events } };
    expect(checkDice(nim, match, witness).map(({ status }) => status)).toEqual(Array(4).fill('holds'));

    const keys = ['turnhall.settings', ...items.keys()];
    const withProof = (change) => pledgeForFile(keeper, keys, { ...match, proof: { ...match.proof, ...change } });
    expect(witness.kept).not.toBeNull();
    expect(withProof({}), 'a saved file').toEqual(witness.kept);
    expect(withProof({ commitment: 'changed' }), 'a changed commitment').toEqual(witness.kept);
    expect(withProof({ commitment: 'other', values: [] }), 'another match').toBeNull();
  }
});

const mine = { seat: 0, value: 'mine' };
const theirs = { seat: 1, value: 'theirs' };
const terms = { proofVersion: 2, game: 'nim', seats: 2, options: {}, seat: 0 };
const kept = {
  commitment: hashOf('secret'),
  value: mine.value,
  pledges: [hashOf(mine.value), hashOf(theirs.value)],
  terms,
};

/** A file that agrees with itself, whatever the host put into its seed. */
function fileFrom(secret: string, values: (typeof mine)[], version = 2): MatchFile {
  const file = simulatedFile(nim, { seed: seedFrom(secret, values, version) });
  const digest = digestOf(file.actions);
  return { ...file, proof: { version, commitment: hashOf(secret), secret, values, digest } };
}
const honest = fileFrom('secret', [mine, theirs]);

test.each([
  ['swaps its secret', fileFrom('other', [mine, theirs]), /^fails.*commitment/],
  ['makes up a value', fileFrom('secret', [mine, { seat: 1, value: 'chosen' }]), /^fails.*not pledged/],
  ['reorders values', fileFrom('secret', [theirs, mine]), /^fails.*not pledged/],
  ['drops my value', fileFrom('secret', [theirs]), /^open.*not in the seed/],
  ['drops another value', fileFrom('secret', [mine]), /^open.*among 2 seeds/],
  ['picks the older derivation', fileFrom('secret', [mine, theirs], 1), /^open.*two to choose/],
  ['changes the options', { ...honest, options: { base: 4 } }, /^fails.*options/],
  ['changes the seed', { ...honest, seed: 'chosen' }, /^fails/],
  ['gives no proof', { ...honest, proof: undefined }, /^open.*in advance/],
  [
    'fixes dice',
    { ...honest, dice: [honest.actions.reduce((sum, { action }) => sum + action.take, -4)] },
    /^open.*staged/,
  ],
  [
    'proves only a fork at the end',
    { ...honest, forks: [{ at: honest.actions.length, seed: honest.seed }] },
    /^open.*not covered/,
  ],
])('a host that %s proves nothing', (_what, file, finding) => {
  expect(doubts(honest, { kept })).toBe('');
  expect(doubts(file, { kept })).toMatch(finding);
});

test('a file of another match than the one that was shown fails', () => {
  const shown = { seat: 0, events: [{ type: 'took', seat: 0, count: 9 }] };
  expect(doubts(honest, { kept, shown })).toMatch(/^fails.*not the one/);
});

test('a player who is moved to another seat after giving their value is told', () => {
  const shown = { seat: 1, events: new Timeline(nim, honest).eventsAt(honest.actions.length, 1) };
  expect(doubts(honest, { kept, shown })).toMatch(/^fails.*seats were changed/);
});

function pledgingPage() {
  const items = new Map<string, string>();
  const keeper = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  const pledges = new Pledges(keeper);
  const table = { game: 'nim', status: 'open', starting: false, commitment: 'c', settings: { seats: 2, options: {} } };
  return { keeper, show: (fields) => pledges.answer({ seat: 0, table: { ...table, ...fields } }) };
}

test('a host cannot name the pledges after it has seen my value', () => {
  const { keeper, show } = pledgingPage();
  for (const pledges of [undefined, ['late']]) {
    show({ id: 'a' });
    expect(show({ id: 'a', starting: true, pledges }).type).toBe('reveal');
  }
  expect(keptPledge(keeper, 'a').pledges).toEqual([]);
});

test('a host that drops a table once it knows the seed is noticed at the next', () => {
  const { keeper, show } = pledgingPage();
  for (const id of ['dropped', 'second']) for (const starting of [false, true]) show({ id, starting });
  show({ id: 'second', status: 'playing' });
  show({ id: 'third' });
  expect(['second', 'third'].map((id) => keptPledge(keeper, id).afterFalseStart)).toEqual([true, false]);
  expect(doubts(honest, { kept: { ...kept, afterFalseStart: true } })).toMatch(/^open.*never saw it start/);
});

test('a browser that kept nothing says that it cannot vouch for the dice', () => {
  expect(doubts(honest, { kept: null })).toMatch(/^open.*kept nothing/);
});
