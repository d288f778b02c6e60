import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { socketTransport } from '../../client/socket-transport.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import { eventually, type Guest, type TestSite, until } from '../../server/site.fixture.ts';
import { connectOver, gameNamed, openTab } from '../device.fixture.ts';
import { guestTransport } from './guest-transport.ts';

/** A socket to the relay, with a page's cookie. */
export function connectRelay(site: TestSite, caller: Guest | null, code: string, end: 'host' | 'socket') {
  const headers = caller ? { cookie: `turnhall=${caller.token}` } : {};
  class WithCookie extends WebSocket {
    constructor(url: string) {
      super(url, { headers });
    }
  }
  return socketTransport(`${site.url.replace('http', 'ws')}/api/relays/${code}/${end}`, WithCookie);
}

export const viewSchemaOf = async (id: string) => (await gameNamed(id)).schemas.view;

export function visit(site: TestSite, caller: Guest | null, code: string, display = false) {
  return connectOver(guestTransport(connectRelay(site, caller, code, 'socket'), { code, viewSchemaOf, display }));
}

/** A tab of `host`'s browser that keeps a room open to guests. */
export async function hostingTab(site: TestSite, host: Guest, codeOrTable: string | object, database?: string) {
  const device = openTab(database, (code) => connectRelay(site, host, code, 'host'));
  const person = { id: host.id, name: host.name };
  const room =
    typeof codeOrTable === 'string' ? codeOrTable : (await device.ask('open', 'browser', person, codeOrTable)).room;
  const tab = {
    device,
    room,
    code: relayCodeOf(room),
    status: null,
    stop: device.uplink(room, (status) => {
      tab.status = status;
    }),
    connect: () => connectOver(device.transport(room, person)),
  };
  onTestFinished(tab.stop);
  await eventually(() => tab.status ?? Promise.reject(new Error('The relay has not answered.')));
  return tab;
}

/** A running duel between Ada, whose browser hosts it through `here`, and Bram, who comes through `there`. */
export async function hostedDuel(here: TestSite, there = here, settings = {}) {
  const [ada, bram] = [await here.guest('Ada'), await there.guest('Bram')];
  const tab = await hostingTab(here, ada, { game: 'mastr', seats: 2, ...settings });
  const [host, guest] = [await tab.connect(), await visit(there, bram, tab.code)];
  await guest.send({ type: 'sit' });
  await host.send({ type: 'start' });
  await until(guest, ({ scene }) => scene.play);
  return { ada, bram, tab, host, guest };
}

export const commit = (seat) => seat.act({ type: 'commit', party: seat.state.scene.play.choices.hand.slice(0, 3) });
export const battles = (count) => (state) => state.scene.play.view.battles.length === count;
