import { territory } from './players/chance-quest.ts';
import { button, expect, settled, stageTable, test } from './support/index.ts';

test('a board zooms and pans, a drag picks nothing, and a double click acts once', async ({ player }) => {
  const [ada, bram] = [await player('Ada'), await player('Bram')];
  const { page } = ada;
  const sent: string[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  await stageTable([ada, bram], { game: 'chance-quest', seed: 'kit' });
  const base = territory(page, 6);
  const place = async () => (await base.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const whole = await place();

  await test.step('the wheel zooms, and dragging a stack moves the board', async () => {
    await base.hover();
    await page.mouse.wheel(0, -400);
    await expect.poll(async () => (await place()).width).toBeGreaterThan(whole.width * 1.5);
    const pressed = await base.getAttribute('aria-pressed');
    const zoomed = await place();
    await page.mouse.down();
    await page.mouse.move(whole.x + whole.width / 2, whole.y + whole.height / 2 - 80, { steps: 4 });
    await page.mouse.up();
    await expect.poll(async () => zoomed.y - (await place()).y).toBeCloseTo(80, -1);
    expect(await base.getAttribute('aria-pressed')).toBe(pressed);
    await page.keyboard.press('0');
    await expect.poll(async () => (await place()).width).toBeCloseTo(whole.width, 0);
  });

  await test.step('an unavailable button says why', async () => {
    const waiting = button(bram.page, 'End turn');
    await waiting.focus();
    await bram.page.keyboard.press('Enter');
    await expect(bram.page.getByRole('tooltip')).toHaveText(
      (await waiting.getAttribute('aria-description')) ?? 'no reason',
    );
  });

  await test.step('a double click sends one action', async () => {
    await button(page, 'End turn').dblclick();
    await settled(page);
    await expect(bram.page).toHaveTitle(/^Your turn/);
    expect(sent.filter((message) => message.includes('"act"'))).toHaveLength(1);
  });
});

test('a tutorial’s ring follows its spot as the board zooms, and its card stays on the screen', async ({ visitor }) => {
  const page = await visitor();
  await page.goto('/learn/chance-quest');
  await button(page, 'Start the tutorial').click();
  const [ring, card] = [page.locator('.th-coach-ring'), page.locator('.th-coach')];
  const drift = async (): Promise<number> => {
    const [a, b] = [await ring.boundingBox(), await page.locator('[data-spot~="territory-1"]').boundingBox()];
    return a && b ? Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2) : 999;
  };
  await expect.poll(drift).toBeLessThan(3);
  for (const name of ['Zoom in', 'Zoom in', 'Show the whole board']) {
    await button(page, name).press('Enter');
    await expect.poll(drift).toBeLessThan(3);
    await expect(card).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 360, height: 620 });
  await expect.poll(drift).toBeLessThan(3);
  await expect(card).toBeInViewport({ ratio: 1 });
});

test('an ending has its moment, then its story rises, one tap lowers it, and analysis is one tap away', async ({
  player,
}) => {
  const [ada, bram] = [await player('Ada', { phone: true, motion: true }), await player('Bram')];
  const { page } = ada;
  await page.setViewportSize({ width: 360, height: 620 });
  const { id } = await stageTable([ada, bram], { game: 'catan', seats: 2, seed: 'ending' });
  const [moment, board, dock] = ['.th-moment', '.th-board', '.th-dock'].map((part) => page.locator(part));
  const covered = async (): Promise<number> => {
    const [under, over] = [await board.boundingBox(), await dock.boundingBox()];
    return under && over ? Math.round(under.y + under.height - over.y) : Number.NaN;
  };

  await bram.client.command(id, { type: 'resign' });
  await expect(moment).toContainText('Bram resigned');
  await expect(moment).toBeHidden();
  await expect.poll(covered).toBeGreaterThan(100);
  await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 1 });

  await button(page, 'Show the board').tap();
  await expect.poll(covered).toBe(0);
  await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 1 });
  await button(page, 'Show more').tap();
  await button(page, 'Analysis').tap();
  await expect(page.locator('.analysis-panel')).toBeVisible();
});
