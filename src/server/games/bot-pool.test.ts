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

const DYING_WORKER = `import { parentPort } from 'node:worker_threads';
parentPort.on('message', ({ request }) => {
  if (request.level === 'diesLater') parentPort.postMessage({ action: 'pass' });
  setTimeout(() => { throw new Error('Gone.'); }, 200);
});`;

function poolOfTestGame() {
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

  const request = { game: 'test', decision: { seat: 0 }, choices: ['pass'], events: [] };
  return { think: (level, urgency?) => pool.think({ ...request, level }, urgency) };
}

test('a bot that throws or never answers fails alone, and the next one still gets a worker', async () => {
  const { think } = poolOfTestGame();
  expect(await Promise.allSettled(['broken', 'endless', 'sound'].map((level) => think(level)))).toMatchObject([
    { status: 'rejected', reason: { message: 'A bug.' } },
    { status: 'rejected' },
    { status: 'fulfilled', value: 'pass' },
  ]);
});

test('a worker that dies with no request in hand is reported, and does not end the server', async () => {
  const [folder, report] = [temporaryFolder(), vi.fn()];
  const script = join(folder, 'worker.mjs');
  writeFileSync(script, DYING_WORKER);
  const pool = botPool(script, new Library([{ manifest: { id: 'test' }, folder }]), report, 1_000);
  onTestFinished(() => pool.close());
  const think = (level) => pool.think({ game: 'test', level, events: [] });
  await expect(think('diesAtOnce')).rejects.toThrow('Gone.');
  expect(await think('diesLater')).toBe('pass');
  await eventually(() => expect(report).toHaveBeenCalled());
});

test("a person's bot does not wait for a thought at a table of bots alone, nor for a hint", async () => {
  const { think } = poolOfTestGame();
  const others = ['botsAlone', 'hint'].map((priority) => think('endless', { priority, isWanted: () => true }));
  const first = Promise.any([...others.map((other) => other.catch(() => 'overran')), think('sound')]);
  expect(await first).toBe('pass');
});
