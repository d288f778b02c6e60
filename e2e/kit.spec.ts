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
