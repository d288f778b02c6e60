import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base } from '@playwright/test';
import { Client } from '../src/client/api.ts';
import { button, expect, expectAccessible, test as onSite, promptOf } from './support/index.ts';

interface Dev {
  url: string;
  edit(file: string, before: string, after: string): Promise<void>;
}

// The usual fixtures would fail on the requests that a restarting server refuses.
const test = base.extend<{ dev: Dev }>({
  async dev({ browser: _launchedFirst }, use) {
    const parent = await mkdtemp(join(tmpdir(), 'turnhall-'));
    const folder = join(parent, 'bluff');
    const edit: Dev['edit'] = async (file, before, after) => {
      const text = await readFile(join(folder, file), 'utf8');
      expect(text).toContain(before);
      await writeFile(join(folder, file), text.replace(before, after));
    };
    execFileSync(process.execPath, ['dist/cli.js', 'new', folder, '--template', 'turns']);
    await edit('index.ts', 'export default game', 'export default gone');
    const child = spawn(process.execPath, ['dist/cli.js', 'dev', folder, '--port', '0', '--json'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
    await use({ url: JSON.parse(line).url, edit });
    child.kill();
    expect((await exited)[0]).toBe(0);
    await rm(parent, { recursive: true });
  },
});

test('`turnhall dev` shows faults, and reloads rules and board in the workbench and at a table', async ({
  page,
  dev,
}) => {
  const fault = page.locator('pre[role=alert]');
  await page.goto(dev.url);
  await expect(fault).toContainText('gone is not defined');
  await dev.edit('index.ts', 'export default gone', 'export default game');
  await expect(page.getByRole('article', { name: 'Bluff' })).toBeVisible();
  await expect(fault).toBeHidden();

  await page.goto(`${dev.url}/workbench?game=bluff&seats=3`);
  await expect(page.getByRole('list', { name: 'Seats' }).getByRole('img', { name: 'A hidden die' })).toHaveCount(6);
  await expectAccessible(page);
  await dev.edit('ui/Screen.tsx', 'Bid {claim', 'Claim {{claim');
  await expect(fault).toContainText(/Screen\.tsx:\d+/);
  await dev.edit('ui/Screen.tsx', '{{claim', '{claim');
  await expect(button(page, 'Claim 1 one')).toBeVisible();

  const client = new Client({ url: dev.url });
  const signedIn = await page.request.post(`${dev.url}/api/guests`, { data: { name: 'Ada' } });
  client.token = (await signedIn.json()).token;
  const { id, room } = await client.openTable({ game: 'bluff', seats: 2, seed: 'dev' });
  await client.command(id, { type: 'seatBot', bot: 'easy' });
  await client.command(id, { type: 'start' });
  await page.goto(`${dev.url}/r/${room}`);
  await expect(promptOf(page)).toHaveText('Open the bidding');
  await dev.edit('rules.ts', 'turnOrder(seats)', 'turnOrder(seats, 1)');
  await expect(promptOf(page)).toHaveText(/^Beat /);
});

onSite('an ordinary site has no workbench', async ({ player }) => {
  const { page } = await player('Ada');
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('/workbench?game=mastr');
  await expect(page.getByText('There is no such page')).toBeVisible();
  expect(requested.filter((url) => /Workbench|live-reload/.test(url))).toEqual([]);
  expect(await readFile('dist/web/service-worker.js', 'utf8')).not.toContain('Workbench');
});
