// How long a seek takes in a long replay, in the built page: npm run bench -- seeking [SEEKS]
import { chromium, type Page } from '@playwright/test';
import { dropFile } from '../e2e/support/matches.ts';
import { Site } from '../e2e/support/site.ts';
import config from '../playwright.config.ts';
import type { Game } from '../src/engine/game.ts';
import type { MatchFile } from '../src/engine/match-file.ts';
import { QuickRandom } from '../src/engine/random.ts';
import { simulatedFile } from '../src/engine/timeline.fixture.ts';
import { Timeline } from '../src/engine/timeline.ts';

const ACTIONS = 2_000;
const TARGET_MS = 100;
/** The games whose matches get that long, and the bots and options that make them so. */
const PLANS = {
  treachery: { level: 'easy', options: { turns: 20 } },
  catan: { level: 'random', options: {} },
  'chance-quest': { level: 'random', options: {} },
};

const seeks = Number(process.argv[2] ?? 100);
if (!Number.isInteger(seeks) || seeks < 1) {
  console.error('Usage: npm run bench -- seeking [SEEKS]');
  process.exit(2);
}

function longMatch(game: Game, plan: { level: string; options: object }): MatchFile {
  for (let index = 0; index < 50; index++) {
    const file = simulatedFile(game, { seed: `seeking ${index}`, ...plan });
    if (file.actions.length > ACTIONS) return { ...file, actions: file.actions.slice(0, ACTIONS), result: null };
  }
  throw new Error(`No match of ${game.info.name} lasted ${ACTIONS} actions.`);
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)).join(' / ');
}

function inEngine(timeline: Timeline, at: number): number {
  const start = process.cpuUsage();
  timeline.matchAt(at).picture('all');
  timeline.eventsAt(at, 'all');
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Moves the scrubber, and gives the milliseconds until the frame that shows the position has been painted. */
function seekTo(page: Page, at: number): Promise<number> {
  return page.evaluate(async (to) => {
    const scrubber = document.querySelector('.replay-scrubber input');
    const start = performance.now();
    // React does not notice a value that is set through the element's own property.
    Reflect.set(HTMLInputElement.prototype, 'value', to, scrubber);
    scrubber?.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const elapsed = performance.now() - start;
    if (!scrubber?.getAttribute('aria-valuetext')?.startsWith(`Move ${to} `)) throw new Error('The page did not seek.');
    return elapsed;
  }, at);
}

async function inPage(page: Page, positions: number[]): Promise<{ cpu: number[]; wall: number[] }> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const times = { cpu: [] as number[], wall: [] as number[] };
  for (const at of positions) {
    const before = await busy();
    times.wall.push(await seekTo(page, at));
    times.cpu.push((await busy()) - before);
  }
  return times;
}

const site = await Site.open();
const browser = await chromium.launch(config.use?.launchOptions);
const rows: Record<string, object> = {};
try {
  for (const [id, plan] of Object.entries(PLANS)) {
    const game: Game = (await import(`../src/games/${id}/index.ts`)).default;
    const timeline = new Timeline(game, longMatch(game, plan));
    const random = new QuickRandom('seeking');
    const positions = Array.from({ length: seeks }, () => random.int(ACTIONS + 1));
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`${site.url}/replay`);
    await page.getByRole('button', { name: 'Open a match file' }).waitFor();
    await dropFile(page, 'long.json', Buffer.from(JSON.stringify(timeline.file)));
    await page.getByRole('slider').waitFor();
    const { cpu, wall } = await inPage(page, positions);
    await page.close();
    rows[id] = {
      'rules, CPU': spread(positions.map((at) => inEngine(timeline, at))),
      'page, CPU': spread(cpu),
      'page, wall': spread(wall),
      [`wall over ${TARGET_MS}`]: wall.filter((ms) => ms > TARGET_MS).length,
    };
  }
} finally {
  await browser.close();
  await site.close();
}
console.log(`${seeks} random seeks in ${ACTIONS} actions, all shown. Milliseconds: median / 95th percentile / worst.`);
console.table(rows);
