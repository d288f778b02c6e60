import { expect, onTestFinished, test } from 'vitest';
import { guestTransport } from '../../local-host/relay/guest-transport.ts';
import { connectRelay, hostedDuel, hostingTab, viewSchemaOf } from '../../local-host/relay/hosted.fixture.ts';
import { eventually, startSite, until } from '../../server/site.fixture.ts';
import { GuestConnection } from './guest-connection.ts';
import { keepResult, keptResult } from './saved-results.ts';

async function openPage(site, guest, code: string) {
  const transport = guestTransport(connectRelay(site, guest, code, 'socket'), { code, viewSchemaOf });
  const page = new GuestConnection(transport, {
    kept: await keptResult(code),
    keep: (result) => keepResult(code, result),
  });
  onTestFinished(() => page.close());
  await until(page, ({ scene }) => scene);
  return page;
}

test('a guest’s clocks stand still while the host is away', async () => {
  const site = await startSite();
  const { ada, bram, tab } = await hostedDuel(site, site, { clock: { kind: 'live', scale: 1 } });
  const page = await openPage(site, bram, tab.code);
  tab.stop();
  await until(page, ({ problem }) => problem?.code === 'hostAway');
  const [stopped, since] = [page.now(), Date.now()];
  await eventually(() => expect(Date.now()).toBeGreaterThan(since + 20));
  expect(page.now()).toBe(stopped);

  await hostingTab(site, ada, tab.room, tab.device.database);
  await until(page, ({ link }) => link === 'live');
  const resumed = page.now();
  await eventually(() => expect(page.now()).toBeGreaterThan(resumed));
});

test('a guest keeps the result and the match file when the host leaves, and when it closes the room', async () => {
  const site = await startSite();
  const { ada, bram, tab, host } = await hostedDuel(site);
  const page = await openPage(site, bram, tab.code);
  await host.send({ type: 'resign' });
  const { match } = await host.send({ type: 'matchFile' });
  await eventually(async () => expect((await keptResult(tab.code))?.match).toEqual(match));
  const { result } = page.state.scene.play;

  tab.stop();
  await until(page, () => page.showsKept);
  const reloaded = await openPage(site, bram, tab.code);
  await ada.request('DELETE', `/api/relays/${tab.code}`);
  for (const each of [page, reloaded, await openPage(site, bram, tab.code)]) {
    expect(each.state).toMatchObject({ link: 'live', scene: { seat: 1, play: { result } } });
    expect(await each.send({ type: 'matchFile' })).toEqual({ match });
    await expect(each.send({ type: 'nextTable' })).rejects.toMatchObject({ code: 'hostAway' });
  }
});
