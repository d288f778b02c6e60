import { on, once } from 'node:events';
import type { Page } from '@playwright/test';
import { WebSocket } from 'ws';
import * as avalon from './players/avalon.ts';
import * as mastr from './players/mastr.ts';
import * as treachery from './players/treachery.ts';
import {
  button,
  expect,
  expectAccessible,
  isMyTurn,
  joinByLink,
  playToEnd,
  promptOf,
  resultOf,
  settled,
  setUpTable,
  stageTable,
  startGame,
  test,
} from './support/index.ts';

const MASTR = 'M.A.S.T.R. Tactics';
const CARD = /(?:Mage|Archer|Sorcerer|Templar|Rogue) \d/g;

const coverOf = (page: Page) => page.getByRole('region', { name: 'Cover screen' });
const logOf = (page: Page) => page.getByRole('region', { name: 'Log', exact: true });

/** From the home page to a new room's seats. */
async function begin(page: Page, mode: string, game: string, name?: string): Promise<void> {
  await page.getByRole('link', { name: mode }).click();
  if (name) await page.getByLabel('Your name').fill(name);
  await page.getByRole('region', { name: 'Pick a game' }).getByRole('button', { name: game }).click();
  await expect(button(page, 'Start game')).toBeVisible();
}

async function addPlayer(page: Page, name: string): Promise<void> {
  await page.getByLabel('Who else is playing?').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Seats' })).toContainText(name);
  await expect(page.getByLabel('Who else is playing?')).toHaveValue('');
}

async function lookBack(page: Page): Promise<void> {
  await button(page, 'Look back').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await button(page, 'Back to the game').click();
}

async function checkDice(page: Page): Promise<void> {
  await button(page, 'Check the dice').click();
  await expect(page.getByRole('dialog')).toContainText('The dice were not steered');
  await button(page.getByRole('dialog'), 'Close').click();
}

async function cardsIn(page: Page): Promise<string[]> {
  return [...new Set((await mastr.handOf(page).evaluate((hand) => hand.outerHTML)).match(CARD))];
}

test('after one visit every game plays against bots with the network off, and survives closing the tab', async ({
  visitor,
  site,
}) => {
  const first = await visitor();
  const context = first.context();
  await first.goto(`${site.localUrl}/device`);
  await expect(first.getByText('Ready for offline play.')).toBeVisible();
  const manifest = await (await first.request.get(`${site.localUrl}/manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ name: 'Turnhall', display: 'standalone', start_url: '/' });
  await expect(first.locator('link[rel="manifest"]')).toHaveCount(1);
  await first.close();
  await site.kill();
  await context.setOffline(true);

  const page = await context.newPage();
  await page.goto(site.localUrl);
  await expect(page.getByRole('article')).toHaveCount(5);
  for (const game of ['Avalon', 'Catan', 'Chance Quest', 'Treachery', MASTR]) {
    await button(page.getByRole('article', { name: game }), 'Play against bots').click();
    await button(page.getByRole('dialog'), 'Start game').click();
    await setUpTable(page, { quick: true });
    // A bot is to begin wherever the first seat does.
    await page.getByRole('button', { name: /Heron/ }).click();
    await button(page, 'Sit earlier').click();
    await startGame(page);
    await expect.poll(() => isMyTurn(page), { message: `a turn in ${game}`, timeout: 60_000 }).toBe(true);
    if (game !== MASTR) await page.goBack();
  }
  await mastr.makeMove(page);
  await expect(logOf(page)).toContainText('Battle 2');
  const hand = await cardsIn(page);
  await page.close();

  const again = await context.newPage();
  await again.goto(site.localUrl);
  await again.getByRole('region', { name: 'On this device' }).getByRole('link', { name: MASTR }).click();
  await expect(logOf(again)).toContainText('Battle 2');
  expect(await cardsIn(again)).toEqual(hand);
  await lookBack(again);
  await playToEnd([again], mastr.makeMove);
  await checkDice(again);
  await button(again, 'Replay').click();
  await expect(again.getByRole('slider')).toBeVisible();
});

test('two tabs share one game, and deleting it in one ends it in the other', async ({ visitor }) => {
  const page = await visitor();
  await page.goto('/');
  await begin(page, 'Play offline', MASTR, 'Ada');
  expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
  await startGame(page);
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  await settled(twin);
  for (const [battle, tab] of [page, twin].entries()) {
    await expect.poll(() => isMyTurn(tab)).toBe(true);
    await mastr.makeMove(tab);
    for (const each of [page, twin]) await expect(logOf(each)).toContainText(`Battle ${battle + 2}`);
  }
  expect(await cardsIn(twin)).toEqual(await cardsIn(page));

  await twin.goto('/device');
  await expect(twin.getByText('This address cannot be opened offline.')).toBeVisible();
  await button(twin, `Delete ${MASTR}`).waitFor();
  await expectAccessible(twin);
  await button(twin, `Delete ${MASTR}`).click();
  await button(twin, 'Delete the game').click();
  await expect(page.getByText('This game is not on this device.')).toBeVisible();
});

test('one phone goes round a whole duel, and neither hand ever shows to the other player', async ({ visitor }) => {
  const page = await visitor({ phone: true });
  await page.goto('/');
  await begin(page, 'Pass one device', MASTR, 'Ada');
  await addPlayer(page, 'Bram');

  // Notes the cards in the page after every change to it, however brief, with whoever has said "I am".
  const sightings = await page.evaluateHandle((card) => {
    const noted: { viewer: string; commits: number; cards: string[] }[] = [];
    let [viewer, commits] = ['nobody', 0];
    const listen = ({ target }: Event) => {
      const words = (target as Element).closest('button')?.textContent ?? '';
      viewer = words.match(/^I am (\w+)/)?.[1] ?? viewer;
      if (words === 'Commit party') commits++;
    };
    addEventListener('click', listen, true);
    new MutationObserver((changes) => {
      if (
        changes.some(({ addedNodes }) => [...addedNodes].some((node) => node.textContent?.includes('Pass the device')))
      )
        viewer = 'nobody';
      noted.push({ viewer, commits, cards: document.body.innerHTML.match(new RegExp(card, 'g')) ?? [] });
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    return noted;
  }, CARD.source);
  await startGame(page);
  await expect(coverOf(page)).toContainText('Pass the device to Ada');
  await expectAccessible(page);

  const held: Record<string, string[]> = { nobody: [], Ada: [], Bram: [] };
  const parties: string[][] = [];
  // Whoever commits second sees the battle, and goes first in the next.
  for (let turn = 0; !(await resultOf(page).isVisible()); turn++) {
    const name = ['Ada', 'Bram', 'Bram', 'Ada'][turn % 4];
    if (turn === 0 || turn % 2 === 1) await button(coverOf(page), `I am ${name}`).click();
    await expect(page.getByText(`For ${name} only`)).toBeVisible();
    const hand = await cardsIn(page);
    expect(hand).toHaveLength(5);
    held[name].push(...hand);
    parties.push(hand.slice(0, 3));
    await mastr.makeMove(page);
    await settled(page);
  }

  const seen = await sightings.jsonValue();
  const leaks = seen.flatMap(({ viewer, commits, cards }) => {
    const known = [...held[viewer], ...parties.slice(0, commits - (commits % 2)).flat()];
    return cards.filter((card) => !known.includes(card)).map((card) => `${viewer} saw ${card} after ${commits}`);
  });
  expect([...new Set(leaks)]).toEqual([]);
  expect(parties.length).toBeGreaterThanOrEqual(6);
  for (const name of Object.keys(held))
    expect(seen.some(({ viewer, cards }) => viewer === name && cards.length > 0)).toBe(true);

  await button(page, 'Rematch').click();
  await button(coverOf(page), 'I am Bram').click();
  await page.reload();
  await expect(coverOf(page)).toBeVisible();
  await expect(mastr.handOf(page)).toHaveCount(0);
});

/** The host's page goes away and comes back, and `guest` sees both. */
async function reloadHost(host: Page, guest: Page): Promise<void> {
  const [link, prompt] = [host.url(), await promptOf(guest).innerText()];
  await host.goto('about:blank');
  await expect(guest.getByText('Waiting for the host…')).toBeVisible();
  await expect(promptOf(guest)).toHaveText(prompt, { useInnerText: true });
  await host.goto(link);
  await settled(host);
  await expect(guest.getByText('Waiting for the host…')).toHaveCount(0);
}

async function hostFor(host: Page, guest: Page, game: string): Promise<string> {
  await host.goto('/');
  await begin(host, 'Host in your browser', game);
  const link = await host.getByLabel('Invite link').inputValue();
  await joinByLink(guest, link, 'Bram');
  await expect(host.getByRole('note')).toContainText('Your device holds the secrets');
  await expect(guest.getByRole('note')).toContainText(/Ada’s browser.*holds the secrets.*unrated/);
  return link;
}

test('Avalon is hosted in a browser, watched and talked over, and outlasts a reload of its host', async ({
  player,
  visitor,
  site,
}) => {
  const [{ page: host, client }, guest, onlooker] = [
    await player('Ada'),
    await visitor({ phone: true }),
    await visitor(),
  ];
  const link = await hostFor(host, guest, 'Avalon');
  await expectAccessible(guest);
  await guest.getByLabel('Message', { exact: true }).fill('<b>Hello</b>');
  await guest.keyboard.press('Enter');
  await expect(host.getByRole('log', { name: 'Messages' })).toHaveText('Bram <b>Hello</b>');
  await setUpTable(host, { quick: true });
  await button(host, 'Fill with bots').click();
  await startGame(host, guest);
  await onlooker.goto(link);
  await expect(onlooker.getByRole('note')).toContainText('Hosted in Ada’s browser');
  await expect(button(onlooker, 'Hold to see your role')).toHaveCount(0);

  const approve = button(guest, 'Approve');
  await expect(async () => {
    if (!(await approve.isVisible())) await avalon.makeMove(guest);
    if (!(await button(host, 'Approve').isVisible())) await avalon.makeMove(host);
    await expect(approve).toBeVisible({ timeout: 200 });
    await expect(promptOf(onlooker)).not.toContainText(/Heron|Otter|Magpie/, { timeout: 200 });
  }).toPass();
  await reloadHost(host, guest);

  await site.kill();
  await expect(host.getByText('Your guests cannot reach you')).toBeVisible();
  await site.start();
  await expect(host.getByText('Your guests cannot reach you')).toHaveCount(0);

  await playToEnd([host, guest], avalon.makeMove);
  await expect(promptOf(onlooker)).toContainText(/(Good|Evil) wins/);
  expect(await client.request('GET', '/api/account/export')).toMatchObject({ matches: [], roomChat: [] });
});

test('Treachery is hosted in a browser, whose page is loaded again in mid-game', async ({ player, visitor }) => {
  const [{ page: host }, guest] = [await player('Ada'), await visitor()];
  await hostFor(host, guest, 'Treachery');
  await setUpTable(host, { seats: 2, quick: true });
  await host.getByRole('spinbutton', { name: /turns/i }).fill('1');
  await host.keyboard.press('Tab');
  await startGame(host, guest);

  let reloaded = false;
  await playToEnd([host, guest], async (page) => {
    if (!reloaded && (await treachery.decisionOf(guest, 'bid').isVisible())) {
      reloaded = true;
      const mine = await treachery.region(host, 'My things').innerText();
      await reloadHost(host, guest);
      await lookBack(guest);
      await expect(treachery.region(host, 'My things')).toHaveText(mine, { useInnerText: true });
    }
    return treachery.makeMove(page);
  });
  expect(reloaded).toBe(true);
  await expect(promptOf(guest)).toHaveText(await promptOf(host).innerText());

  // The tab goes on hosting while it shows the replay.
  await button(host, 'Replay').click();
  await expect(host).toHaveURL(/replay/);
  await checkDice(guest);
});

test('a host that sends markup and nonsense neither scripts nor breaks a guest’s page', async ({ player, site }) => {
  const eve = await player('Eve');
  const { room } = await stageTable([eve], { game: 'mastr' });
  const greet = async (path: string) => {
    const socket = new WebSocket(`${site.localUrl.replace('http', 'ws')}/api/${path}`);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', token: eve.client.token }));
    return { socket, first: JSON.parse(String(await once(socket, 'message').then(([bytes]) => bytes))) };
  };
  const [real, relay] = [await greet(`rooms/${room}/socket`), await greet('relays/YBCDFGH/host')];
  const heard = on(relay.socket, 'message');
  const pings = setInterval(() => relay.socket.send('{"type":"ping"}'), 1000);
  relay.socket.once('close', () => clearInterval(pings));

  const { page } = await player('Bram');
  // React logs each error that a boundary catches.
  await page.addInitScript(() => Object.assign(console, { error() {} }));
  await page.goto('/r/YBCDFGH');
  let line = '';
  for await (const [bytes] of heard) {
    const message = JSON.parse(String(bytes));
    line = message.line;
    if (message.type === 'said') break;
  }
  const send = (message: object) =>
    relay.socket.send(
      JSON.stringify({ type: 'deliver', pieces: [{ line, text: JSON.stringify(message), next: 'nothing' }] }),
    );

  const markup = '<img src=x onerror="document.title=1">';
  const scene = JSON.parse(JSON.stringify(real.first).replaceAll('"Eve"', JSON.stringify(markup)));
  send({ ...scene, chat: [{ id: 'a', kind: 'notice', person: null, name: '', text: markup }] });
  await expect(page.getByRole('region', { name: 'Players' })).toContainText(markup);
  await expect(page.getByRole('log', { name: 'Messages' })).toHaveText(markup);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  // The scene claims to be the server's.
  await expect(page.getByRole('note')).toContainText('Hosted in Eve’s browser');

  send({ type: 'update', n: 1, events: [{ type: 'drew', seat: 0, cards: 5 }] });
  await expect(page.getByRole('heading', { name: 'This table cannot be drawn' })).toBeVisible();
  send(scene);
  await settled(page);
  send({ type: 'update', n: 1, patch: { play: { view: [null] } } });
  await expect(page.getByText('this page has stopped listening')).toBeVisible();
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.getByRole('article')).toHaveCount(5);
  for (const { socket } of [real, relay]) socket.close();
});
