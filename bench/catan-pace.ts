// Seconds a round of Catan against three bots at the quick pace, in a real browser with animation on.
// The player has given the standing orders, uses the keys, builds what they can, and takes 400 ms over each press.
// Needs `npm run build`. `npm run bench -- catan-pace [ROUNDS]`
import { chromium, type Page } from '@playwright/test';
import { Site } from '../e2e/support/site.ts';
import config from '../playwright.config.ts';
import { Client } from '../src/client/index.ts';

const ROUNDS = Number(process.argv[2] ?? 20);
const REACTION_MS = 400;
const TARGET_SECONDS = 8;
const READY = '.th-table[data-turn="mine"][data-pending="false"][data-behind="false"]';
/** What to press, the most wanted first. */
const MOVES = [
  '[aria-keyshortcuts="R"]',
  '.catan-spot:is(.is-robber, .is-city, .is-settlement) .th-target-ring',
  '.catan-spot.is-road .th-target-ring',
  '.catan-victims button',
  '.catan-picker .th-card:not([aria-disabled])',
  '[aria-keyshortcuts="4"]:not([aria-disabled])',
  '.th-answers .is-primary',
];

/** Waits for a decision, answers it with one press, and returns the key if it was one. */
async function press(page: Page): Promise<string | null> {
  await page.locator(`${READY} :is(${MOVES.join()})`).first().waitFor();
  await page.waitForTimeout(REACTION_MS);
  const move = await page.evaluate((moves) => moves.find((one) => document.querySelector(one)), MOVES);
  if (!move) return null;
  const target = page.locator(`${READY} :is(${move}):not([data-settling])`).first();
  const key = await target.getAttribute('aria-keyshortcuts');
  await (key ? page.keyboard.press(key) : target.click());
  return key;
}

const site = await Site.open();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage({ baseURL: site.localUrl, viewport: { width: 1366, height: 625 } });
  const { token } = await (await page.request.post('/api/guests', { data: { name: 'Ada' } })).json();
  const client = new Client({ url: site.localUrl, token });
  const { id, room } = await client.openTable({
    game: 'catan',
    seats: 4,
    seed: 'pace',
    pace: 'quick',
    options: { victoryPoints: 20 },
  });
  for (let bots = 0; bots < 3; bots++) await client.command(id, { type: 'seatBot', bot: 'normal' });
  await client.command(id, { type: 'start' });
  await page.goto(`/r/${room}`);
  await page.getByRole('button', { name: 'Standing orders' }).click();
  for (const order of await page.getByRole('checkbox', { name: /^Decline/ }).all()) await order.check();
  await page.keyboard.press('Escape');

  const rolls: number[] = [];
  while (rolls.length <= ROUNDS) if ((await press(page)) === 'R') rolls.push(performance.now() / 1000);
  const rounds = rolls.slice(1).map((time, round) => time - rolls[round]);
  const mean = (rolls[ROUNDS] - rolls[0]) / ROUNDS;
  console.log(`Each round: ${rounds.map((seconds) => seconds.toFixed(1)).join(' ')}`);
  console.log(`${mean.toFixed(1)} s a round over ${ROUNDS} rounds. The target is under ${TARGET_SECONDS} s.`);
  if (mean >= TARGET_SECONDS) process.exitCode = 1;
} finally {
  await browser.close();
  await site.close();
}
