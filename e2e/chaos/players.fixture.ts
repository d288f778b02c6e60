import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Client } from '../../src/client/api.ts';
import { RoomConnection } from '../../src/client/room-connection.ts';
import { socketTransport } from '../../src/client/socket-transport.ts';
import { randomAction } from '../../src/engine/bot.ts';
import type { Game } from '../../src/engine/game.ts';
import type { Random } from '../../src/engine/random.ts';

const OUTAGE = new Set(['unreachable', 'storageFailed', 'tableBusy']);

/** Short matches, so that many begin and end among the faults. */
export const TABLES = [
  { game: 'avalon', seats: 5 },
  { game: 'catan', seats: 3, options: { victoryPoints: 3, playerTrade: false } },
  { game: 'chance-quest', seats: 2, options: { maxRounds: 6 } },
  { game: 'mastr', seats: 2 },
  { game: 'treachery', seats: 2, options: { turns: 2 } },
];

export async function persistently<Value>(call: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!OUTAGE.has(error.code)) throw error;
      await sleep(100);
    }
  }
}

export interface PlayedTable {
  id: string;
  room: string;
  rated: boolean;
  seats: { client: Client; connection: RoomConnection }[];
  /** Every action that the host confirmed, with its sender's id for it. */
  confirmed: { person: string; id: string; action: unknown }[];
}

/** A player's live connection, which notes the id that it gave to its last action. */
function seatOf(client: Client, url: string, room: string) {
  let lastId = '';
  const transport = socketTransport(`${url.replace('http', 'ws')}/api/rooms/${room}/socket`, WebSocket);
  const noting = (listener) => {
    const line = transport(listener);
    const send = (message) => {
      if (message.command?.type === 'act') lastId = message.id;
      line.send(message);
    };
    return { ...line, send };
  };
  return { client, connection: new RoomConnection(noting, { token: client.token }), lastActionId: () => lastId };
}

/** Plays one match at random to its end. Every other seat sends over HTTP, and now and then sends twice. */
export async function playTable(
  url: string,
  game: Game,
  table,
  withBot: boolean,
  random: Random,
  pace: () => Promise<void>,
): Promise<PlayedTable> {
  const clients = Array.from({ length: table.seats - Number(withBot) }, () => new Client({ url, WebSocket }));
  const people = await Promise.all(clients.map((client) => persistently(() => client.enter('Player'))));
  const { id, room } = await persistently(() =>
    clients[0].openTable({ ...table, rated: !withBot, clock: { kind: 'days', days: 1 } }),
  );
  const command = (client, requestId, sent) =>
    persistently(() => client.request('POST', `/api/tables/${id}/commands`, { id: requestId, command: sent }));
  for (const client of clients.slice(1)) await command(client, 'sit', { type: 'sit' });
  if (withBot) await command(clients[0], 'bot', { type: 'seatBot', bot: 'random' });
  await command(clients[0], 'start', { type: 'start' });

  const seats = clients.map((client) => seatOf(client, url, room));
  const confirmed: PlayedTable['confirmed'] = [];
  await Promise.all(
    seats.map(async ({ client, connection, lastActionId }, seat) => {
      for (let count = 0; !connection.state.scene?.play?.result; count++) {
        await pace();
        const { play } = connection.state.scene ?? {};
        const decision = play?.decisions[0]?.id;
        if (decision === undefined) continue;
        const action = randomAction(game, play.choices, random);
        const requestId = seat % 2 ? undefined : `move-${count}`;
        const send = () =>
          requestId ? command(client, requestId, { type: 'act', action, decision }) : connection.act(action);
        // A refusal is no fault here: the seat's picture may have been behind.
        const accepted = await send().then(
          () => true,
          () => false,
        );
        if (accepted) confirmed.push({ person: people[seat].person.id, id: requestId ?? lastActionId(), action });
        if (accepted && requestId && random.float() < 0.3) await send();
      }
    }),
  );
  return { id, room, rated: !withBot, seats, confirmed };
}
