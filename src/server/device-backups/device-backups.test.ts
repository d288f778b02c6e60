import { expect, test } from 'vitest';
import { randomHex } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import { connectOver, named, openTab } from '../../local-host/device.fixture.ts';
import { battles, commit } from '../../local-host/relay/hosted.fixture.ts';
import { IndexedDbStore } from '../../local-host/store/indexed-db-store.ts';
import { BACKUP_LIMITS } from '../../protocol/device-backups.ts';
import { randomRoomCode } from '../../room/opening.ts';
import { BackupSync } from '../../web/offline/backups/backup-sync.ts';
import { dumpOf } from '../auth/accounts.fixture.ts';
import { type Guest, startSite, type TestSite, until } from '../site.fixture.ts';
import { expireBackups } from './store.ts';

const [ADA, BRAM] = [named('Ada'), named('Bram')];

/** A browser's requests, with the cookie that it was last given. */
function browserAt(site: TestSite, person: Guest | null = null) {
  const browser = {
    cookie: '',
    online: true,
    async request(method: string, path: string, body?: unknown) {
      if (!browser.online) throw new Refused('unreachable', 'Offline.');
      const answer = await site.call(method, path, person, body, { cookie: browser.cookie });
      browser.cookie = answer.headers.getSetCookie()[0]?.split(';')[0] ?? browser.cookie;
      if (answer.status !== 200) throw new Refused(answer.body.code, answer.body.message);
      return answer.body;
    },
  };
  return browser;
}

/** Without a shelf's name, the browser has just lost its storage. */
async function pageOf(browser, { name = randomHex(8), persistent = false } = {}) {
  const shelf = await IndexedDbStore.open(name);
  return { shelf, tab: openTab(name), copier: new BackupSync(shelf, browser, async () => persistent) };
}

async function seatsOf({ tab }, room: string) {
  return [await connectOver(tab.transport(room, ADA)), await connectOver(tab.transport(room, BRAM))];
}

async function duelOn(page) {
  const { room } = await page.tab.ask('open', 'device', ADA, { game: 'mastr', company: [BRAM], waits: true });
  const [ada, bram] = await seatsOf(page, room);
  await ada.send({ type: 'start' });
  await until(bram, ({ scene }) => scene.play);
  return { room, ada, bram };
}

async function restoredIn(browser) {
  const page = await pageOf(browser);
  await page.copier.restore();
  return (await page.shelf.rooms()).map(({ code }) => code);
}

const part = (fields = {}) => ({ part: 0, text: '{}', mark: '', finished: false, ...fields });

test('the game of a player with no name comes back after the browser has lost it, and plays on', async () => {
  const site = await startSite();
  const browser = browserAt(site);
  const page = await pageOf(browser);
  const { room, ada } = await duelOn(page);
  const twin = await pageOf(browser, { name: page.shelf.name });
  await page.copier.upload();
  await twin.copier.restore();
  await commit(ada);
  await page.copier.upload(room);
  await twin.copier.upload(room);

  const wiped = await pageOf(browser);
  await wiped.copier.restore();
  const [adaAgain, bramAgain] = await seatsOf(wiped, room);
  expect(adaAgain.state.scene.play).toEqual(ada.state.scene.play);
  await commit(bramAgain);
  await wiped.copier.upload(room);

  const wipedAgain = await pageOf(browser);
  await wipedAgain.copier.restore();
  expect(battles(1)((await seatsOf(wipedAgain, room))[0].state)).toBe(true);
});

test('nothing is sent from a browser whose storage is persistent', async () => {
  const browser = browserAt(await startSite());
  const page = await pageOf(browser, { persistent: true });
  await duelOn(page);
  await page.copier.upload();
  expect(browser.cookie).toBe('');
});

test('only its own browser can read or delete a copy', async () => {
  const site = await startSite();
  const [browser, other] = [browserAt(site), browserAt(site)];
  const page = await pageOf(browser);
  const { room } = await duelOn(page);
  await page.copier.upload();
  await expect(other.request('GET', `/api/copies/${room}`)).rejects.toMatchObject({ code: 'noCopyCookie' });
  expect((await site.call('POST', '/api/copies')).headers.getSetCookie()[0]).toContain('HttpOnly');
  await other.request('POST', '/api/copies');
  await expect(other.request('GET', `/api/copies/${room}`)).rejects.toMatchObject({ code: 'noSuchCopy' });
  await other.request('DELETE', `/api/copies/${room}`);
  expect([await restoredIn(other), await restoredIn(browser)]).toEqual([[], [room]]);
  expect(await dumpOf(site)).not.toContain(browser.cookie.split('=')[1]);
});

test('a game that was deleted offline does not come back, nor can a late upload revive it', async () => {
  const browser = browserAt(await startSite());
  const page = await pageOf(browser);
  const { room } = await duelOn(page);
  await page.copier.upload();
  browser.online = false;
  await page.copier.markDeleted(room);
  await page.tab.ask('delete', room);
  await expect(page.copier.restore()).rejects.toMatchObject({ code: 'unreachable' });

  browser.online = true;
  await (await pageOf(browser, { name: page.shelf.name })).copier.restore();
  await expect(browser.request('PUT', `/api/copies/${room}`, part())).rejects.toMatchObject({ code: 'copyChanged' });
  expect([await page.shelf.rooms(), await restoredIn(browser)]).toEqual([[], []]);
});

test('copies go with their player’s data, and are made again only of a game that is played on', async () => {
  const site = await startSite();
  const browser = browserAt(site);
  const page = await pageOf(browser);
  const { room, ada } = await duelOn(page);
  await page.copier.upload();
  const guest = await site.guest('Cleo');
  await Object.assign(browserAt(site, guest), { cookie: browser.cookie }).request('GET', '/api/copies');
  expect(await guest.request('GET', '/api/account/export')).toMatchObject({ deviceGames: [{ code: room }] });

  await guest.request('POST', '/api/account/deletion', {});
  await page.copier.restore();
  await page.copier.upload();
  expect(await site.server.context.db.selectFrom('copy_parts').selectAll().execute()).toEqual([]);
  await commit(ada);
  await page.copier.upload();
  const wiped = await pageOf(browser);
  await wiped.copier.restore();
  expect((await seatsOf(wiped, room))[0].state.scene.play).toEqual(ada.state.scene.play);
});

test('copies are limited in size, number and age, and finished games make room first', async () => {
  const site = await startSite();
  const { db } = site.server.context;
  const browser = browserAt(site);
  await browser.request('POST', '/api/copies');
  const put = (code: string, fields = {}) => browser.request('PUT', `/api/copies/${code}`, part(fields));
  const text = 'x'.repeat(BACKUP_LIMITS.partBytes - 1_000);
  for (const n of [0, 1]) await put('BBBBBB', { part: n, text });
  await expect(put('BBBBBB', { part: 2, text })).rejects.toMatchObject({ code: 'tooLarge' });

  await put('CCCCCC', { finished: true });
  for (let n = 1; n < BACKUP_LIMITS.gamesOfBrowser; n++) await put(randomRoomCode(site.server.context.host.services));
  const { copies } = await browser.request('GET', '/api/copies');
  expect(copies.filter(({ state }) => state !== 'kept')).toMatchObject([{ code: 'CCCCCC', state: 'dropped' }]);

  await db.updateTable('copies').set({ seen_at: 0 }).where('code', '=', 'BBBBBB').execute();
  await expireBackups(db);
  await expect(browser.request('GET', '/api/copies/BBBBBB')).rejects.toMatchObject({ code: 'noSuchCopy' });
  expect((await browser.request('GET', '/api/copies')).copies).toHaveLength(BACKUP_LIMITS.gamesOfBrowser);
});
