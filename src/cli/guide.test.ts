import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../server/site.fixture.ts';
import { editFile, linkPackages, run, turnhall } from './command.fixture.ts';

const GUIDE = readFileSync('docs/build/writing-a-game.md', 'utf8');

const unindented = (code: string) => code.replace(/^ +/gm, '');

/** Does to the game what a block of the guide shows. Its first line names a file, which it quotes, makes or changes. */
function follow(folder: string, language: string, [heading, ...lines]: string[]) {
  const [, name, isNew] = heading.match(/^(?:\/\/|---) (\S+)( \(new\))?$/);
  const path = join(folder, name);
  const without = (sign: string) => lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1))).join('\n');
  if (language === 'diff') editFile(path, without('+'), without('-'));
  else if (isNew) writeFileSync(path, lines.join('\n'));
  else expect(unindented(readFileSync(path, 'utf8'))).toContain(unindented(lines.join('\n')));
}

test('a new game, changed as the guide shows, passes its tests and still replays its old matches', {
  timeout: 600_000,
}, async () => {
  const folder = join(temporaryFolder(), 'my-game');
  await turnhall('new', folder);
  linkPackages(folder);
  const old = join(folder, 'old.jsonl');
  const simulate = (flags: string, ...more: string[]) =>
    turnhall('simulate', 'my-game', '--game', folder, '--json', ...flags.split(' '), ...more);
  await simulate('--games 50 --bots random,random --seed old', '--out', old);

  for (const [, language, code] of GUIDE.matchAll(/^```(tsx?|diff)\n(.*?)\n```/gms))
    follow(folder, language, code.split('\n'));
  expect((await run(folder, 'npm', 'test')).stdout).toMatch(/pass 5\b/);

  const [{ wins }] = (await simulate(GUIDE.match(/^turnhall simulate my-game --game \. (.*)/m)[1])).items();
  expect(wins[0]).toBeGreaterThan(wins[1]);
  expect(await turnhall('replay', old, '--game', folder)).toMatchObject({ status: 0 });
  writeFileSync(old, readFileSync(old, 'utf8').replaceAll('"rulesVersion":1', '"rulesVersion":2'));
  expect(await turnhall('replay', old, '--game', folder)).toMatchObject({ status: 1 });

  editFile(join(folder, 'rules.ts'), "viewer === seat || viewer === 'all'", 'true');
  await expect(run(folder, 'node_modules/.bin/tsx', '--test', 'game.test.ts')).rejects.toThrow(
    'differ only in secrets',
  );
});

test('the reference names every command and flag', async () => {
  const reference = readFileSync('docs/host/command.md', 'utf8');
  const commands = [...(await turnhall('--help')).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect([...reference.matchAll(/^## ([a-z]+)$/gm)].map(([, name]) => name).sort()).toEqual(commands.sort());
  for (const [, flag] of readFileSync('src/cli/main.ts', 'utf8').matchAll(/'(--[a-z-]+)/g))
    expect(reference).toMatch(new RegExp(`\`${flag}[ \`]`));
});
