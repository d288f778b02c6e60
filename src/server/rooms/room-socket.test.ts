import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { nim } from '../../engine/nim.fixture.ts';
import { eventually, follow, startSite, until } from '../site.fixture.ts';

/** A client that knows only what docs/build/api.md says. */
async function plainSocket(site, room: string, token: string) {
  const socket = new WebSocket(`${site.url.replace('http', 'ws').replace(/\/$/, '')}/api/rooms/${room}/socket`);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  const send = (message) => socket.send(JSON.stringify(message));
  send({ type: 'hello', token });
  return { socket, heard, send };
}

test('an action is answered by `done`, after the update that it caused', async () => {
  const site = await startSite({ games: [nim] });
  const { room, players } = await site.startedTable({ game: 'nim', seats: 2 });
  const { heard, send } = await plainSocket(site, room, players[0].token);
  send({ type: 'command', id: 'a', command: { type: 'act', action: { take: 1 } } });
  await eventually(() => expect(heard.map(({ type }) => type)).toEqual(['scene', 'update', 'done']));
  expect(heard[2].id).toBe('a');
});

/** Each move is told in a megabyte. */
const wordy = {
  ...nim,
  apply(heap, seat, action, effects) {
    nim.apply(heap, seat, action, { ...effects, log: null });
    effects.log?.announce({ type: 'took', seat, count: action.take, story: 'x'.repeat(2 ** 20) });
  },
};

async function longMatch() {
  const site = await startSite({ games: [wordy] });
  const { id, room, players } = await site.startedTable({ game: 'nim', seats: 2, preset: { stones: 99 } });
  for (let move = 0; move < 20; move++) await players[move % 2].act(id, `move ${move}`, { take: 1 });
  return { site, id, room, players };
}

test('a client joins a match with 20 MB of events, and plays on', async () => {
  const { room, players } = await longMatch();
  const connection = await follow(players[0], room);
  expect(connection.state.events).toHaveLength(20);
  await connection.act({ take: 2 });
  const { events } = await until(connection, (state) => state.events.length === 21);
  expect(events.map(({ count }) => count)).toEqual([...Array(20).fill(1), 2]);
});

test('a slow reader of one long scene is not dropped when the next update follows it', async () => {
  const { site, id, room, players } = await longMatch();
  const { socket, heard } = await plainSocket(site, room, players[1].token);
  socket.pause();
  await eventually(async () => expect((await players[0].table(id)).table.seats[1].away).toBe(false));
  await players[0].act(id, 'later', { take: 1 });
  socket.resume();
  await eventually(() => expect(heard.map(({ events }) => events?.length)).toEqual([20, 1]));
});
