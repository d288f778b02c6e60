import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../server/site.fixture.ts';
import { turnhall } from './command.fixture.ts';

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
