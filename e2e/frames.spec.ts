import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { Client } from '../src/client/index.ts';
import { nextControl } from './browsers/next-control.ts';
import { button, expect, Site, stageTable, test } from './support/index.ts';

const GAMES = readdirSync('src/games', { withFileTypes: true }).filter((entry) => entry.isDirectory());

interface Traffic {
  /** How many events the socket has delivered. */
  received: number;
  /** For each action that left the page, how many of those events the screen had yet to show. */
  sent: number[];
  /** How many clicks found the screen short of the socket. */
  staleClicks: number;
}

/** Runs in the page. It compares the socket with what is drawn, and so does not take the kit's word. */
function watchSocket(): void {
  const traffic: Traffic = { received: 0, sent: [], staleClicks: 0 };
  Object.assign(window, { traffic });
  const { unpackUpdate } = Reflect.get(window, 'wire');
  const unseen = (): number =>
    traffic.received - Number(document.querySelector<HTMLElement>('[data-events]')?.dataset.events);
  window.WebSocket = class extends WebSocket {
    constructor(url: string, protocols?: string[]) {
      super(url, protocols);
      this.addEventListener('message', ({ data }) => {
        const { type, events = [], eventsFrom } = typeof data === 'string' ? JSON.parse(data) : unpackUpdate(data, 0);
        if (type === 'scene') traffic.received = eventsFrom + events.length;
        if (type === 'update') traffic.received += events.length;
      });
    }

    override send(data: string): void {
      if (JSON.parse(data).command?.type === 'act') traffic.sent.push(unseen());
      super.send(data);
    }
  };
  addEventListener(
    'click',
    () => {
      if (unseen() > 0) traffic.staleClicks++;
    },
    true,
  );
}

/** Most updates are binary, so the page is given the protocol's own reader too. */
function watch(page: Page): Promise<unknown> {
  const entryPoints = ['src/protocol/packed-update.ts'];
  const [reader] = buildSync({ entryPoints, bundle: true, write: false, globalName: 'wire' }).outputFiles;
  return page.addInitScript(`${reader.text}; window.wire = wire; (${watchSocket})();`);
}

const trafficOf = (page: Page): Promise<Traffic> => page.evaluate(() => Reflect.get(window, 'traffic'));
const table = (page: Page, state: string) => page.locator(`.th-table${state}`);

/** Presses a control if there is one, and else the board if it is behind. */
async function pressSomething(page: Page): Promise<void> {
  const point = await page.evaluate<DOMRect | undefined>(
    `((${nextControl})() ?? document.querySelector('[data-behind="true"] .th-board'))?.getBoundingClientRect().toJSON()`,
  );
  if (point) await page.mouse.click(point.x + point.width / 2, point.y + point.height / 2);
  else await page.waitForTimeout(100);
}

for (const { name: game } of GAMES) {
  test(`in ${game}, no action leaves a frame that is not the newest`, async ({ player }) => {
    const ada = await player('Ada', { motion: true });
    const { page } = ada;
    await watch(page);
    await stageTable([ada], { game, seed: 'frames', bots: 'easy', pace: 'quick' });

    let traffic = await trafficOf(page);
    while (
      (traffic.sent.length < 6 || traffic.staleClicks < 3) &&
      !(await table(page, '[data-finished="true"]').count())
    ) {
      await pressSomething(page);
      traffic = await trafficOf(page);
    }
    expect(traffic.staleClicks, 'clicks on an old frame').toBeGreaterThan(0);
    expect(traffic.sent.length, 'actions').toBeGreaterThan(1);
    expect(traffic.sent, 'events not yet shown as each action left').toEqual(traffic.sent.map(() => 0));
  });
}

test('a tap only skips a reveal, and the buttons that follow wait half a second for pointer and keys', async ({
  visitor,
}) => {
  const site = await Site.open(['--game', 'template/simultaneous']);
  try {
    const page = await visitor({ motion: true });
    await watch(page);
    await page.clock.install();
    const guest = await page.request.post(`${site.localUrl}/api/guests`, { data: { name: 'Ada' } });
    const client = new Client({ url: site.localUrl, token: (await guest.json()).token });
    const { id, room } = await client.openTable({ game: 'my-game', seats: 2, seed: 'frames' });
    await client.command(id, { type: 'seatBot', bot: 'random' });
    await client.command(id, { type: 'start' });
    await page.goto(`${site.localUrl}/r/${room}`);

    const cards = page.getByRole('list', { name: 'Your hand' }).getByRole('button');
    const seal = button(page, 'Seal bid');
    await expect(page.getByLabel('A sealed bid')).toBeVisible();
    await cards.first().click();
    await expect(seal).not.toHaveAttribute('data-settling');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await seal.click();

    await expect(table(page, '')).toHaveAttribute('data-behind', 'true');
    const log = page.getByRole('log', { name: 'Latest moves' });
    await expect(log, 'the sale, before it is shown').not.toContainText('pearl');
    await cards.last().click({ force: true });
    await expect(table(page, '')).toHaveAttribute('data-behind', 'false');
    await expect(log).toContainText('pearl');
    await expect(cards.and(page.locator('[aria-pressed="true"]')), 'picked by the tap that skipped').toHaveCount(0);

    await cards.first().press('Enter');
    await page.clock.runFor(450);
    await seal.click({ force: true });
    await seal.press('Enter');
    expect((await trafficOf(page)).sent).toHaveLength(1);
    await page.clock.runFor(100);
    await seal.press('Enter');
    expect((await trafficOf(page)).sent).toEqual([0, 0]);
  } finally {
    await site.close();
  }
});
