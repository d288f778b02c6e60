import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { makeBot, register } from '../auth/accounts.fixture.ts';
import { follow, type Guest, startSite, type TestSite, until } from '../site.fixture.ts';

async function siteWithBot() {
  const site = await startSite();
  const ada = await register(site, 'Ada');
  return { site, ada, bot: await makeBot(site, ada, 'Engine') };
}

async function runExample(site: TestSite, bot: Guest, [command, ...args]: string[]) {
  const running = promisify(execFile)(command, args, {
    env: { ...process.env, TURNHALL_URL: site.url, TURNHALL_TOKEN: bot.token, no_proxy: '127.0.0.1' },
  });
  onTestFinished(() => void running.child.kill());
  return JSON.parse((await running).stdout);
}

test('a bot token takes a seat of its own, marked as a program', async () => {
  const { ada, bot } = await siteWithBot();
  const { id } = await ada.openTable({ game: 'mastr' });
  await bot.command(id, { type: 'sit' });
  expect((await ada.table(id)).table.seats).toMatchObject([
    { name: 'Ada', program: false },
    { name: 'Engine', program: true },
  ]);
});

test('neither a guest nor a bot can make a bot, and a bot cannot become an account', async () => {
  const { site, bot } = await siteWithBot();
  for (const caller of [bot, await site.guest('Grace')])
    await expect(makeBot(site, caller, 'Another')).rejects.toThrow('Only an account');
  await expect(register(site, 'Human', bot)).rejects.toThrow('already');
});

test('a replaced or deleted token stops working, on open sockets too', async () => {
  const { site, ada, bot } = await siteWithBot();
  const socket = await follow(bot, (await bot.openTable({ game: 'mastr' })).room);
  const { body } = await site.call('POST', `/api/account/bots/${bot.id}/token`, ada);
  await until(socket, ({ link }) => link === 'closed');
  await expect(bot.me()).rejects.toMatchObject({ code: 'unknownCaller' });
  expect(await site.client(body.token).myTables()).toHaveLength(1);
  await ada.request('DELETE', `/api/account/bots/${bot.id}`);
  expect((await site.call('GET', '/api/me', body)).status).toBe(401);
  expect(await ada.request('GET', '/api/account/bots')).toEqual([]);
});

test.each([
  ['TypeScript', [process.execPath, '--import', 'tsx', 'examples/quest-bot.ts']],
  ['Python', ['python3', 'examples/mastr_bot.py']],
])('the %s example finishes a game', async (_language, command) => {
  const { site, bot } = await siteWithBot();
  const { table, winners } = await runExample(site, bot, command);
  expect(await bot.table(table)).toMatchObject({
    status: 'finished',
    result: { winners },
    table: { ending: null, seats: [{ program: true, bot: null }, { bot: 'easy' }] },
  });
});

test('the Python example joins a room by its code', async () => {
  const { site, ada, bot } = await siteWithBot();
  const { id, room } = await ada.openTable({ game: 'mastr' });
  const playing = runExample(site, bot, ['python3', 'examples/mastr_bot.py', room]);
  const owner = await follow(ada, room);
  await until(owner, ({ scene }) => scene?.table.seats[1].program);
  await owner.send({ type: 'start' });
  await owner.send({ type: 'resign' });
  expect(await playing).toMatchObject({ table: id, seat: 1, winners: [1] });
});
