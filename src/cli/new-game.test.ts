import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../server/site.fixture.ts';
import { editFile, linkPackages, run, serving, turnhall } from './command.fixture.ts';

test('a new game has its own name throughout, links to this Turnhall, and is never written over', async () => {
  const folder = join(temporaryFolder(), 'deep-sea-2');
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  expect((await turnhall('new', folder)).stdout).toContain(`turnhall serve --game ${folder}`);
  expect(read('index.ts')).toMatch(/id: 'deep-sea-2',\s+name: 'Deep Sea 2'/);
  expect(read('ui/board.css')).toContain('.deep-sea-2-lagoon');
  expect(JSON.parse(read('package.json')).devDependencies.turnhall).toBe(`file:${resolve('.')}`);

  writeFileSync(join(folder, 'rules.ts'), 'mine');
  expect(await turnhall('new', folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
  expect(read('rules.ts')).toBe('mine');
});

test('the turn-taking template passes its own tests, which notice a die that is shown', async () => {
  const folder = join(temporaryFolder(), 'bluff');
  await turnhall('new', folder, '--template', 'turns');
  linkPackages(folder);
  expect((await run(folder, 'npm', 'test')).stdout).toMatch(/pass 4\b/);
  const flags = '--json --games 30 --bots normal,random --seed turns'.split(' ');
  const [{ wins }] = (await turnhall('simulate', 'bluff', '--game', folder, ...flags)).items();
  expect(wins[0]).toBeGreaterThan(wins[1]);

  editFile(join(folder, 'rules.ts'), 'hideDice(dice, viewer)', "hideDice(dice, 'all')");
  await expect(run(folder, 'node_modules/.bin/tsx', '--test', 'game.test.ts')).rejects.toThrow(
    'differ only in secrets',
  );
});

test('a new game can bring a catalogue', async () => {
  const folder = join(temporaryFolder(), 'my-game');
  await turnhall('new', folder);
  mkdirSync(join(folder, 'locales/en'), { recursive: true });
  const entry = 'msgctxt "info.tagline"\nmsgid "Bid for {count, plural, one {# shell} other {# shells}}."\nmsgstr ""\n';
  writeFileSync(join(folder, 'locales/en/game.po'), entry);
  const index = join(folder, 'index.ts');
  editFile(
    index,
    'const game:',
    "import { messagesOf } from 'turnhall/sdk';\nconst msg = messagesOf('my-game');\nconst game:",
  );
  editFile(index, "tagline: '", "tagline: msg('info.tagline', { count: 5 }), // '");
  const { url } = await serving(['--port', '0', '--data', temporaryFolder(), '--game', folder]);
  expect(await (await fetch(`${url}/games/index.json`)).text()).toContain('Bid for 5 shells.');
});

test.each([
  ['My Game', 'cannot name a game'],
  ['1st', 'cannot name a game'],
  ['x'.repeat(33), 'cannot name a game'],
  ['catan', 'is taken'],
  ['nowhere/my-game', 'There is no folder'],
])('the name %s is refused, and nothing is written', async (name, fault) => {
  const parent = temporaryFolder();
  expect(await turnhall('new', join(parent, name))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(fault),
  });
  expect(readdirSync(parent)).toEqual([]);
});
