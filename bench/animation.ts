// Frames a second while the busiest boards animate, with the CPU slowed fourfold: npm run bench -- animation [GAME ...]
import { chromium, type Page } from '@playwright/test';
import { dropFile } from '../e2e/support/matches.ts';
import { Site } from '../e2e/support/site.ts';
import config from '../playwright.config.ts';
import type { Game } from '../src/engine/game.ts';
import { simulatedFile } from '../src/engine/timeline.fixture.ts';
import { Timeline } from '../src/engine/timeline.ts';

const SLOWDOWN = 4;
const SAMPLE_MS = 5000;
const FRAME_MS = 1000 / 60;
const SCREENS = { phone: { width: 390, height: 664 }, laptop: { width: 1366, height: 625 } };
/** Each game's most seats, and options that keep its simulation short. */
const PLANS = {
  catan: { seats: 6, level: 'easy', options: {} },
  treachery: { seats: 6, level: 'easy', options: { turns: 5 } },
  'chance-quest': { seats: 2, level: 'easy', options: { maxRounds: 20 } },
  avalon: { seats: 10, level: 'easy', options: {} },
  mastr: { seats: 2, level: 'easy', options: {} },
};

/** The start of the eight moves with the most events, in the second half of the match. */
function busiestStretch(timeline: Timeline): number {
  const eventsFrom = (at: number): number =>
    timeline.toldAt(Math.min(at + 8, timeline.length), 'all') - timeline.toldAt(at, 'all');
  let busiest = timeline.length >> 1;
  for (let at = busiest; at < timeline.length; at++) if (eventsFrom(at) > eventsFrom(busiest)) busiest = at;
  return busiest;
}

/** The time between frames on the page's main thread, and whether an event was being animated in each. */
function sample(page: Page): Promise<{ ms: number; animating: boolean }[]> {
  return page.evaluate(async (length) => {
    const frames = [];
    const start = await new Promise(requestAnimationFrame);
    for (let last = start; last - start < length; ) {
      const animating = document.querySelector('[data-animating="true"]') !== null;
      const now = await new Promise(requestAnimationFrame);
      frames.push({ ms: now - last, animating });
      last = now;
    }
    return frames;
  }, SAMPLE_MS);
}

function figures(frames: { ms: number; animating: boolean }[]): object {
  const times = frames.filter(({ animating }) => animating).map(({ ms }) => ms);
  const total = times.reduce((sum, ms) => sum + ms, 0);
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return {
    'animating, s': Math.round(total / 100) / 10,
    'frames a second': Math.round((1000 * times.length) / total),
    'on time, %': Math.round((100 * times.filter((ms) => ms < 1.5 * FRAME_MS).length) / times.length),
    'median, ms': percentile(0.5),
    'worst, ms': percentile(1),
  };
}

const named = process.argv.slice(2);
if (named.some((id) => !(id in PLANS))) {
  console.error(`Usage: npm run bench -- animation [${Object.keys(PLANS).join(' | ')} ...]`);
  process.exit(2);
}

const site = await Site.open();
const browser = await chromium.launch(config.use?.launchOptions);
const rows: Record<string, object> = {};
try {
  for (const [id, plan] of Object.entries(PLANS).filter(([id]) => named.length === 0 || named.includes(id))) {
    const game: Game = (await import(`../src/games/${id}/index.ts`)).default;
    const timeline = new Timeline(game, simulatedFile(game, { seed: 'animation', ...plan }));
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await page.goto(`${site.url}/replay`);
    await page.getByRole('button', { name: 'Open a match file' }).waitFor();
    await dropFile(page, 'busy.json', Buffer.from(JSON.stringify(timeline.file)));
    for (const [screen, size] of Object.entries(SCREENS)) {
      await page.setViewportSize(size);
      await page.getByRole('slider', { name: 'Position' }).fill(String(busiestStretch(timeline)));
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      rows[`${id}, ${screen}`] = figures(await sample(page));
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
console.log(
  `${SAMPLE_MS / 1000} s of each replay's busiest stretch, with the CPU slowed ${SLOWDOWN} times. The target is 60.`,
);
console.table(rows);
