import { cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { Client } from '../client/api.ts';
import { eventually, temporaryFolder } from '../server/site.fixture.ts';
import { editFile, serving, turnhall } from './command.fixture.ts';

/** A copy of the template outside the checkout. An edit is a file, some text in it, and what to put there instead. */
function gameWith(...edits: string[][]) {
  const folder = temporaryFolder();
  cpSync('template/simultaneous', folder, { recursive: true });
  for (const [file, before, after] of edits) editFile(join(folder, file), before, after);
  return folder;
}

test('simulate, replay and advise take a game that has had no npm install, and its search bot can play', async () => {
  const game = ['--game', gameWith(), '--json'];
  const file = join(temporaryFolder(), 'matches.jsonl');
  const duel = ['--games', '200', '--bots', 'easy,random', '--seed', 'added', '--out', file];
  const [{ finished, wins }] = (await turnhall('simulate', 'my-game', ...duel, ...game)).items();
  expect(finished).toBe(200);
  expect(wins[0]).toBeGreaterThan(wins[1]);
  const replayed = (await turnhall('replay', file, ...game)).items();
  expect(replayed.filter(({ ok, finished }) => ok && finished)).toHaveLength(200);

  await turnhall(
    'simulate',
    'my-game',
    '--games',
    '1',
    '--bots',
    'easy,easy',
    '--max-actions',
    '1',
    '--out',
    file,
    ...game,
  );
  expect((await turnhall('advise', file, '--bot', 'hard', ...game)).items()).toEqual([
    { seat: 1, action: { type: 'bid', card: expect.any(Number) } },
  ]);
});

test.each([
  ['a syntax error', ['rules.ts', 'export const check:', 'export const const check:'], /rules\.ts:\d+: /],
  ['a Node module', ['rules.ts', 'type Rules', "import 'node:fs';\ntype Rules"], /Could not resolve "node:fs"/],
  ['no default export', ['index.ts', 'export default game', 'export { game }'], /default export of index\.ts/],
  ['a missing member', ['index.ts', 'listActions:', 'actions:'], /"listActions": It must be a function/],
  ['a bad id', ['index.ts', "'my-game'", "'../up'"], /"info\.id": Use up to 32/],
  ['a set-up that throws', ['rules.ts', 'chance.shuffle(', 'chance.mix('], /rules\.ts:\d+: .*mix is not a function/],
  ['no board', ['ui/index.tsx', 'export default ui', 'export { ui }'], /ui\/index\.tsx has no default export/],
  ['the id of a built-in game', ['index.ts', "'my-game'", "'catan'"], /"catan", as has a built-in game/],
])('a game with %s stops the server with a plain error', async (_fault, edit, message) => {
  const place = ['--host', '127.0.0.1', '--port', '0', '--data', temporaryFolder()];
  const { status, stderr } = await turnhall('serve', ...place, '--game', gameWith(edit));
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split('\n').length).toBeLessThan(3);
});

test('a missing folder, and two games with one id, are named', async () => {
  const [one, other] = [gameWith(), gameWith()];
  expect((await turnhall('games', '--game', join(one, 'no'))).stderr).toContain('There is no such folder.');
  expect((await turnhall('games', '--game', one, '--game', other)).stderr).toContain(`as has the game in ${one}.`);
});

test('an added game has clocks and the lobby, and its table outlasts a time in which it is not served', async () => {
  const hasty = gameWith(['index.ts', "'my-game'", "'hasty'"], ['rules.ts', 'seconds: 30', 'seconds: 1']);
  const added = { TURNHALL_GAME: [gameWith(), hasty].join(delimiter) };
  const data = ['--data', temporaryFolder(), '--rate-limit', 'off'];
  let server = await serving(['--port', '0', ...data], added);
  const restart = async (env = {}) => {
    await server.stop('SIGTERM');
    server = await serving(['--port', server.port, ...data], env);
  };
  const ada = new Client({ url: server.url });
  await ada.enter('Ada');
  const started = async (table) => {
    const { id } = await ada.openTable({ listed: true, ...table });
    await ada.command(id, { type: 'seatBot', bot: 'easy' });
    await ada.command(id, { type: 'start' });
    return id;
  };
  const inLobby = async () => (await ada.request('GET', '/api/lobby')).playing.items.map(({ game }) => game).sort();

  const timed = await started({ game: 'hasty', clock: { kind: 'live', scale: 0.1 }, options: { shells: 3 } });
  await eventually(async () => expect((await ada.table(timed)).status).toBe('finished'));

  const [own, builtIn] = [await started({ game: 'my-game' }), await started({ game: 'mastr' })];
  await ada.act(own, 'first', { type: 'bid', card: (await ada.table(own)).choices.cards[0] });
  await eventually(async () => expect((await ada.table(own)).view.sales).toHaveLength(1));
  const { sales, hands } = (await ada.table(own)).view;
  expect(await inLobby()).toEqual(['mastr', 'my-game']);

  await restart();
  await expect(ada.table(own)).rejects.toMatchObject({
    code: 'setAside',
    message: expect.stringMatching(/not served/),
  });
  expect(await ada.myTables()).toMatchObject([{ id: builtIn }]);
  expect(await inLobby()).toEqual(['mastr']);
  await ada.act(builtIn, 'first', { type: 'commit', party: (await ada.table(builtIn)).choices.hand.slice(0, 3) });
  await ada.request('GET', `/api/players/${(await ada.me()).person.id}`);

  await restart(added);
  expect((await ada.table(own)).view).toMatchObject({ sales, hands });
  await ada.act(own, 'second', { type: 'bid', card: hands[0][0] });
  await eventually(async () => expect((await ada.table(own)).view.sales).toHaveLength(2));
});
