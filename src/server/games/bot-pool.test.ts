import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, temporaryFolder } from '../site.fixture.ts';
import { botPool } from './bot-pool.ts';
import { Library } from './library.ts';

const RULES = `export default { bots: {
  sound: { decide: ({ choices }) => choices[0] },
  broken: { decide() { throw new Error('A bug.'); } },
  endless: { decide() { for (;;); } },
} };`;

test('a bot that throws or never answers fails alone, and the next one still gets a worker', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  writeFileSync(join(folder, 'rules.js'), RULES);
  const pool = botPool(
    resolve('dist/bot-worker.js'),
    new Library([{ manifest: { id: 'test' }, folder }]),
    vi.fn(),
    5_000,
  );
  onTestFinished(() => pool.close());

  const think = (level) => pool.think({ game: 'test', level, decision: { seat: 0 }, choices: ['pass'], events: [] });
  expect(await Promise.allSettled(['broken', 'endless', 'sound'].map(think))).toMatchObject([
    { status: 'rejected', reason: { message: 'A bug.' } },
    { status: 'rejected' },
    { status: 'fulfilled', value: 'pass' },
  ]);
});

test('a worker that dies with no request in hand is reported, and does not end the server', async () => {
  const [folder, report] = [temporaryFolder(), vi.fn()];
  const pool = botPool(join(folder, 'missing.js'), new Library([{ manifest: { id: 'test' }, folder }]), report, 1_000);
  onTestFinished(() => pool.close());
  await expect(pool.think({ game: 'test' })).rejects.toThrow();
  await eventually(() => expect(report).toHaveBeenCalled());
});
