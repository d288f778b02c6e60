import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, fileWith, turnhall } from './command.fixture.ts';

const match = (fields) => JSON.stringify({ format: 'turnhall/1', seed: 'any text', actions: [], ...fields });
const quest = (fields) => match({ game: 'chance-quest', seats: 2, ...fields });
const move = (seat, from, to) => ({ seat, action: { type: 'move', from, to } });
const territories = { 6: { owner: 0, units: 1 }, 2: { owner: 0, units: 3 }, 1: { owner: 1, units: 1 } };
const won = quest({ preset: { territories }, dice: [3, 4, 3], actions: [move(0, 2, 1)] });

test('games lists each game with its seats and bots', async () => {
  const { status, items } = await turnhall('games', '--json');
  expect(status).toBe(0);
  expect(items()[0]).toEqual({ id: 'avalon', seats: { min: 5, max: 10 }, bots: ['random', 'easy', 'normal', 'hard'] });
});

test('replay gives a line for each match, and goes on after a refused one', async () => {
  const lines = [
    quest({ actions: [move(0, 6, 5), move(1, 1, 2)] }),
    'not json',
    quest({ seats: 3 }),
    match({ game: 'chess', seats: 2 }),
    match({ game: 'avalon', seats: 5, ending: { kind: 'resignation', seat: 1 } }),
    quest({}),
    won,
  ];
  const { status, items } = await turnhall('replay', fileWith(lines.join('\n')), '--json');
  expect(status).toBe(1);
  expect(items()).toEqual([
    { ok: false, rejectedAt: 1, reason: expect.stringMatching(/turn/) },
    { ok: false, rejectedAt: null, reason: expect.stringMatching(/line 2/) },
    { ok: false, rejectedAt: null, reason: 'Chance Quest takes 2 seats, not 3.' },
    { ok: false, rejectedAt: null, reason: expect.stringMatching(/no game "chess"/) },
    { ok: false, rejectedAt: null, reason: expect.stringMatching(/only a match of two seats/) },
    { ok: true, finished: false },
    { ok: true, finished: true, winners: [0] },
  ]);
});

test.each([[['replay']], [['advise', '--bot', 'easy']]])(
  '%j reads huge lists and blank lines in little memory',
  (args) => {
    const lines = [won, '\n'.repeat(30_000_000), quest({ forks: Array(2_000_000).fill({}) }), won];
    const command = ['--max-old-space-size=96', COMMAND, ...args, fileWith(lines.join('\n'))];
    const { status, stdout } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^Match 1: .*\nMatch 2, line 30000003: refused.*lists and objects.\nMatch 3, line 30000004: /,
    );
  },
);

test('replay answers for a line before the next one arrives', async () => {
  const child = spawn(process.execPath, [COMMAND, 'replay', '-']);
  onTestFinished(() => void child.kill());
  child.stdin.write(`${won}\n`);
  expect(String(await once(child.stdout, 'data'))).toMatch(/won by seat 0/);
});

test('advise repeats itself, and does not depend on what the seat cannot know', async () => {
  const dealt = (roles, seed) => match({ game: 'avalon', seats: 5, seed, preset: { roles, leader: 1 } });
  const lines = [
    dealt(['merlin', 'servant', 'assassin', 'servant', 'minion'], 'one'),
    dealt(['minion', 'servant', 'servant', 'assassin', 'merlin'], 'two'),
    won,
  ];
  const file = fileWith(lines.join('\n'));
  const [one, other, finished] = (await turnhall('advise', file, '--bot', 'hard', '--json')).items();
  expect(one).toMatchObject({ seat: 1, action: { type: 'propose' } });
  expect(other).toEqual(one);
  expect(finished).toEqual({ seat: null, action: null });
  expect((await turnhall('advise', file, '--bot', 'hard', '--seat', '0', '--json')).items()[0]).toEqual({
    seat: 0,
    action: null,
  });
});

test('advise answers for a finished match that was cut short, and refuses what replay refuses', async () => {
  const lines = [
    quest({ actions: [move(0, 6, 5)], result: { winners: [1] } }),
    quest({ actions: [move(0, 6, 4)] }),
    quest({ ending: { kind: 'vote' }, result: { winners: [1] } }),
    quest({ ending: { kind: 'vote' } }),
  ];
  const { status, items } = await turnhall('advise', fileWith(lines.join('\n')), '--bot', 'easy', '--json');
  expect(status).toBe(1);
  expect(items()).toEqual([
    { seat: 0, action: expect.objectContaining({ type: expect.any(String) }) },
    { ok: false, rejectedAt: 0, reason: expect.stringMatching(/does not border/) },
    { ok: false, rejectedAt: null, reason: expect.stringMatching(/stated result/) },
    { seat: null, action: null },
  ]);
});

test('simulate repeats with its seed, moves the bots on, and writes matches that replay to the same wins', async () => {
  const out = fileWith('');
  const args = [
    'simulate',
    'chance-quest',
    '--games',
    '6',
    '--bots',
    'classic,random',
    '--seed',
    's',
    '--option',
    'maxRounds=20',
    '--json',
  ];
  const [tally] = (await turnhall(...args, '--out', out)).items();
  expect((await turnhall(...args)).items()).toEqual([tally]);

  const files = readFileSync(out, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(files.map(({ names }) => names.indexOf('classic'))).toEqual([0, 1, 0, 1, 0, 1]);
  const replayed = (await turnhall('replay', out, '--json')).items();
  const winsOf = (name) =>
    replayed.filter(({ winners }, index) => winners.includes(files[index].names.indexOf(name))).length;
  expect(tally).toEqual({
    games: 6,
    finished: 6,
    draws: replayed.filter(({ winners }) => winners.length === 0).length,
    actions: files.flatMap(({ actions }) => actions).length,
    wins: [winsOf('classic'), winsOf('random')],
  });
});

test('simulate gives a match up at the limit', async () => {
  const { items } = await turnhall(
    'simulate',
    'mastr',
    '--games',
    '2',
    '--bots',
    'random,random',
    '--max-actions',
    '3',
    '--json',
  );
  expect(items()).toEqual([{ games: 2, finished: 0, draws: 0, actions: 6, wins: [0, 0] }]);
});

test.each([
  [['replay', 'no-such-file.json'], /no such file/],
  [['replay', '.'], /folder/],
  [['advise', 'any.json', '--bot', 'clever'], /no bot "clever"/],
  [['simulate', 'mastr', '--games', 'many', '--bots', 'random,random'], /whole number/],
  [['simulate', 'mastr', '--games', '1', '--bots', 'random'], /takes 2 seats, not 1/],
  [['simulate', 'mastr', '--games', '1', '--bots', 'random,random', '--option', 'wild=true'], /wild/],
  [['simulate', 'mastr', '--games', '1', '--bots', 'random,random', '--out', '/dev/full'], /Cannot write to/],
  [['shuffle'], /unknown command/],
])('wrong usage ends with status 2 and one line: %j', async (args, message) => {
  const { status, stdout, stderr } = await turnhall(...args, '--json');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
});
