// Plays a short, whole game of each kind in Firefox and WebKit: npm run test:browsers [-- BROWSER or GAME ...]
import { mkdir, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type NewTable } from '../../src/client/index.ts';
import { Site } from '../support/site.ts';
import { type Driver, firefox, webKit } from './drivers.ts';
import { nextControl } from './next-control.ts';

const BROWSERS = { firefox, webkit: webKit };
const PICTURES = 'test-results/browsers';
const GAME_MS = 300_000;
/** A game that is not listed is played with its fewest seats and its usual options. */
const SHORT: Record<string, NewTable['options']> = {
  catan: { victoryPoints: 4 },
  'chance-quest': { maxRounds: 10 },
  treachery: { turns: 3 },
};

/** tsx wraps each named function in `__name`, which the page lacks. */
const inPage = (run: () => unknown): string => `((__name) => (${run})())((named) => named)`;

function watchForFaults(): void {
  const faults: string[] = [];
  Object.assign(window, { faults });
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
}

function look(): { finished: boolean; faults: string[] } {
  const outOfView = [...document.querySelectorAll('.th-answers button')].filter((button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  });
  return {
    finished: document.querySelector('.th-table[data-finished="true"]') !== null,
    faults: [
      ...Reflect.get(window, 'faults'),
      ...outOfView.map(({ textContent }) => `"${textContent}" is out of view`),
      ...(document.querySelector('.board-fault') ? ['The board failed to draw'] : []),
    ],
  };
}

async function seatGuest(site: Site, driver: Driver): Promise<Client> {
  const answer = await fetch(`${site.localUrl}/api/guests`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Ada' }),
  });
  await driver.open(site.localUrl);
  const cookie = `${answer.headers.getSetCookie()[0].split(';')[0]}; path=/`;
  await driver.evaluate(`document.cookie = ${JSON.stringify(cookie)}`);
  await driver.evaluate(`localStorage.setItem('turnhall.settings', '{"speed":"fast"}')`);
  return new Client({ url: site.localUrl, token: (await answer.json()).token });
}

/** Resolves to how many moves the page made. Throws if the page fails, or the game does not end. */
async function play(site: Site, driver: Driver, client: Client, table: NewTable, name: string): Promise<number> {
  const { id, room } = await client.openTable(table);
  for (const { free } of (await client.table(id)).table.seats)
    if (free) await client.command(id, { type: 'seatBot', bot: 'easy' });
  await client.command(id, { type: 'start' });
  await driver.open(`${site.localUrl}/r/${room}`);
  await driver.evaluate(inPage(watchForFaults));
  const deadline = Date.now() + GAME_MS;
  try {
    for (let clicks = 0; ; ) {
      const { finished, faults } = await driver.evaluate<ReturnType<typeof look>>(inPage(look));
      if (faults.length > 0) throw new Error(faults.join('; '));
      if (finished) break;
      if (Date.now() > deadline) throw new Error(`It had not ended after ${clicks} clicks`);
      if (!(await driver.click(inPage(nextControl)))) await sleep(150);
      else if (++clicks === 8) await writeFile(`${PICTURES}/${name}-playing.png`, await driver.screenshot());
    }
  } finally {
    await writeFile(`${PICTURES}/${name}-end.png`, await driver.screenshot());
  }
  const [{ seat }, { actions }] = [await client.table(id), await client.matchFile(id)];
  const moves = actions.filter((move) => move.seat === seat).length;
  if (moves === 0) throw new Error('The page made no move');
  return moves;
}

function asked<Item>(all: Item[], nameOf: (item: Item) => string): Item[] {
  const named = all.filter((item) => process.argv.includes(nameOf(item)));
  return named.length > 0 ? named : all;
}

await mkdir(PICTURES, { recursive: true });
const site = await Site.open();
try {
  for (const [browser, launch] of asked(Object.entries(BROWSERS), ([name]) => name)) {
    const driver = await launch();
    try {
      const client = await seatGuest(site, driver);
      for (const { id, seats } of asked(await client.games(), (game) => game.id)) {
        const started = Date.now();
        const table = { game: id, seats: seats.min, options: SHORT[id], seed: 'browsers' };
        const outcome = await play(site, driver, client, table, `${browser}-${id}`).then(
          (moves) => `played to the end, with ${moves} moves from its seat`,
          (error) => {
            process.exitCode = 1;
            return `FAILED. ${error.message}`;
          },
        );
        console.log(`${driver.version}, ${id}: ${outcome} (${Math.round((Date.now() - started) / 1000)} s)`);
      }
    } finally {
      await driver.close();
    }
  }
} finally {
  await site.close();
}
console.log(`Screenshots are in ${PICTURES}.`);
