import 'fake-indexeddb/auto';
import { expect, onTestFinished } from 'vitest';
import { RoomConnection } from '../client/room-connection.ts';
import type { Transport } from '../client/transport.ts';
import { randomHex } from '../engine/proof.ts';
import { Refused } from '../engine/refused.ts';
import avalon from '../games/avalon/index.ts';
import catan from '../games/catan/index.ts';
import chanceQuest from '../games/chance-quest/index.ts';
import mastr from '../games/mastr/index.ts';
import treachery from '../games/treachery/index.ts';
import { answerBotRequest } from '../room/bot-request.ts';
import { until } from '../server/site.fixture.ts';
import { Device } from './device.ts';
import type { RelayConnector } from './relay/relay-link.ts';
import { DeviceHost } from './worker/device-host.ts';

export const GAMES = [avalon, catan, chanceQuest, mastr, treachery];

export async function gameNamed(id: string) {
  const game = GAMES.find(({ info }) => info.id === id);
  if (!game) throw new Refused('noSuchGame', 'There is no such game.');
  return game;
}

export const named = (name: string) => ({ id: name.replace(' ', '-'), name });

/** A tab whose worker runs in this thread, behind a real message channel. Tabs with one `shelf` are one browser. */
export function openTab(database = randomHex(8), connectRelay?: RelayConnector) {
  const errors: unknown[] = [];
  const device = new Device(({ received }) => {
    const { port1: page, port2: worker } = new MessageChannel();
    const host = new DeviceHost(
      database,
      {
        connectRelay,
        game: gameNamed,
        think: async (request) => answerBotRequest(await gameNamed(request.game), request),
        report: (error) => errors.push(error),
      },
      (batch) => worker.postMessage(batch),
    );
    worker.onmessage = ({ data }) => host.receive(data);
    page.onmessage = ({ data }) => received(data);
    return {
      post: (request) => page.postMessage(request),
      end() {
        worker.close();
        host.close();
      },
    };
  });
  onTestFinished(() => {
    expect(errors).toEqual([]);
    device.restart();
  });
  return Object.assign(device, { database, errors });
}

export async function matchFileFrom(connecting: Promise<RoomConnection>) {
  return (await (await connecting).send({ type: 'matchFile' })).match;
}

export async function connectOver(transport: Transport, options = {}) {
  const connection = new RoomConnection(transport, options);
  onTestFinished(() => connection.close());
  await until(connection, ({ link }) => link !== 'connecting');
  return connection;
}
