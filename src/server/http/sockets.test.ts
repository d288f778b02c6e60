import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { eventually, follow, startSite, until } from '../site.fixture.ts';

async function bareSocket(site, room, options = {}) {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/api/rooms/${room}/socket`, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (bytes) => heard.push(JSON.parse(String(bytes))));
  await once(socket, 'open');
  return { socket, heard };
}

test('malformed, oversized and deeply nested messages are refused in words, and the connection goes on', async () => {
  const site = await startSite();
  const { room, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const { socket, heard } = await bareSocket(site, room);
  const nested = `${'['.repeat(9_000)}${']'.repeat(9_000)}`;
  const messages = [
    ['{"type":', 'notJson'],
    ['null', 'badMessage'],
    ['{"type":"command","id":"a","command":{"type":"fly"}}', 'badMessage'],
    ['{"type":"command","id":"b","command":{"type":"undo"}}', 'noHello'],
    [JSON.stringify({ type: 'ping', padding: 'x'.repeat(100_000) }), 'tooLarge'],
    [`{"type":"command","id":"c","command":{"type":"act","action":${nested}}}`, 'tooDeep'],
  ];
  for (const [text, code] of messages) {
    socket.send(text);
    await once(socket, 'message');
    expect(heard.at(-1)).toMatchObject({ type: 'refused', problem: { code } });
  }
  socket.send(JSON.stringify({ type: 'hello', token: players[1].token }));
  await eventually(() => expect(heard.at(-1)).toMatchObject({ type: 'scene', scene: { seat: 1 } }));
  expect(site.errors).toEqual([]);
});

test('a frame far past the limit closes only its own socket', async () => {
  const site = await startSite();
  const { room, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const player = await follow(players[0], room);
  const { socket } = await bareSocket(site, room);
  socket.on('error', () => {});
  socket.send('x'.repeat(3 * 2 ** 20));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  await player.act({ type: 'commit', party: player.state.scene.play.choices.hand.slice(0, 3) });
  expect(player.state.scene.play.view.committed).toEqual([true, false]);
});

test("another site's page cannot open a socket", async () => {
  const site = await startSite();
  const { room } = await site.startedTable({ game: 'mastr', seats: 2 });
  await expect(bareSocket(site, room, { origin: 'http://elsewhere.test' })).rejects.toThrow('403');
});

test('a room that does not exist says so, and the client stops trying', async () => {
  const site = await startSite();
  const { state } = await follow(site.client(), 'BCDFGH');
  expect(state).toMatchObject({ link: 'closed', problem: { code: 'noSuchRoom' } });
});

test('a move made while the server is down is played once it is back, and nobody misses an event', async () => {
  const site = await startSite();
  const { id, room, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const [ada, ben] = await Promise.all(players.map((player) => follow(player, room.toLowerCase())));
  const commit = (player) => player.act({ type: 'commit', party: player.state.scene.play.choices.hand.slice(0, 3) });
  await commit(ada);

  await site.stop();
  await until(ben, ({ link }) => link === 'reconnecting');
  const sent = commit(ben);
  await site.start();
  await sent;

  const { events } = await players[0].table(id);
  await eventually(() => expect(ada.state.events).toEqual(events));
  expect(ada.state.scene.play.view.battles).toHaveLength(1);
});
