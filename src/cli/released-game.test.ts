// What the released `turnhall new` wrote, and the released example bots, run unchanged against the built package.
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Client } from '../client/api.ts';
import { temporaryFolder } from '../server/site.fixture.ts';
import { linkPackages, run, serving, turnhall } from './command.fixture.ts';

function releasedGame() {
  const folder = join(temporaryFolder(), 'my-game');
  cpSync('released/1/game/my-game', folder, { recursive: true });
  linkPackages(folder);
  return folder;
}

test('a released game passes its type check and its tests, and can be simulated', async () => {
  const folder = releasedGame();
  expect((await run(folder, 'npm', 'test')).stdout).toMatch(/pass 4\b/);
  const flags = '--json --games 40 --bots easy,random --seed released'.split(' ');
  const [{ wins }] = (await turnhall('simulate', 'my-game', '--game', folder, ...flags)).items();
  expect(wins[0]).toBeGreaterThan(wins[1]);
});

test('a site serves a released game, and each released bot plays a whole game there', async () => {
  const folder = releasedGame();
  const { url, logged } = await serving([
    '--port',
    '0',
    '--data',
    temporaryFolder(),
    '--rate-limit',
    'off',
    '--game',
    folder,
  ]);
  const owner = new Client({ url });
  owner.token = (await owner.request('POST', '/api/account', { name: 'Ada', password: 'correct horse' })).token;
  expect(await (await fetch(`${url}/games/my-game/ui.js`)).text()).toContain('Seal bid');
  const { id } = await owner.openTable({ game: 'my-game' });
  expect(await owner.table(id)).toMatchObject({ table: { game: 'my-game' } });

  // Outside the checkout, `turnhall/client` is the built package and not the source.
  cpSync('released/1/examples', folder, { recursive: true });
  symlinkSync(resolve('node_modules/ws'), join(folder, 'node_modules/ws'));
  const bots = { Quest: ['node_modules/.bin/tsx', 'quest-bot.ts'], Duel: ['python3', 'mastr_bot.py'] };
  await Promise.all(
    Object.entries(bots).map(async ([name, command]) => {
      const { token } = await owner.request('POST', '/api/account/bots', { name });
      const { stdout } = await run(folder, 'env', `TURNHALL_URL=${url}`, `TURNHALL_TOKEN=${token}`, ...command);
      const { table, winners } = JSON.parse(stdout);
      expect(await owner.table(table)).toMatchObject({
        status: 'finished',
        result: { winners },
        table: { ending: null },
      });
    }),
  );
  expect(logged).toEqual([]);
});
