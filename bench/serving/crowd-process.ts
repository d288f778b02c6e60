// What onlookers and an undo cost at a long match of Catan, on the built server.
import { WebSocket } from 'ws';
import { Client } from '../../src/client/api.ts';
import type { RoomConnection } from '../../src/client/room-connection.ts';
import { randomAction } from '../../src/engine/bot.ts';
import { QuickRandom } from '../../src/engine/random.ts';
import catan from '../../src/games/catan/index.ts';
import { inParallel, startMetered } from './measure.ts';

const ACTIONS = 1_000;
const flags = ['--host', '127.0.0.1', '--rate-limit', 'off'];
const server = await startMetered((port, data) => ['dist/cli.js', 'serve', '--port', port, '--data', data, ...flags]);
const random = new QuickRandom('crowd');
const client = (): Client => new Client({ url: `http://127.0.0.1:${server.port}`, WebSocket });
const guest = async (index: number): Promise<Client> => {
  const entered = client();
  await entered.enter(`Guest ${index}`);
  return entered;
};
const rest = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 700));

const clients = await inParallel(4, guest);
const { id, room } = await clients[0].openTable({
  game: 'catan',
  seats: 4,
  seed: 'crowd',
  options: { victoryPoints: 20 },
});
for (const other of clients.slice(1)) await other.command(id, { type: 'sit' });
await clients[0].command(id, { type: 'start' });

async function connect(from: Client): Promise<RoomConnection> {
  const connection = from.connect(room);
  await new Promise((resolve) => connection.subscribe(() => resolve(true)));
  return connection;
}
const players = await Promise.all(clients.map(connect));

async function move(): Promise<RoomConnection> {
  for (;;) {
    const player = players.find(({ state }) => state.scene?.play?.decisions.length);
    if (player) {
      await player.act(randomAction(catan, player.state.scene?.play?.choices as never, random));
      // Once each has been answered, each has had the move's update.
      await Promise.all(players.map((each) => each.send({ type: 'sit' })));
      return player;
    }
    await rest();
  }
}

async function cost<Value>(work: () => Promise<Value>): Promise<[{ 'CPU ms': number; 'KB sent': number }, Value]> {
  const before = await server.read();
  const value = await work();
  await rest();
  const after = await server.read();
  const cpu = Math.round((after.cpuMicros - before.cpuMicros) / 1000);
  return [{ 'CPU ms': cpu, 'KB sent': Math.round((after.bytesSent - before.bytesSent) / 1024) }, value];
}

for (let played = 0; played < ACTIONS; played++) await move();
const named = await inParallel(250, (index) => guest(4 + index));
const rows: Record<string, object> = {};
let crowd: RoomConnection[] = [];
for (const [title, count, from] of [
  ['warm-up', 250, client],
  ['25 onlookers arrive', 25, client],
  ['250 onlookers arrive', 250, client],
  ['25 with names arrive', 25, (index: number) => named[index]],
  ['250 with names arrive', 250, (index: number) => named[index]],
] as const) {
  for (const onlooker of crowd) onlooker.close();
  await rest();
  [rows[title], crowd] = await cost(() => inParallel(count, (index) => connect(from(index))));
}
for (;;) {
  const [moved, player] = await cost(move);
  if (!player.state.scene?.canUndo) continue;
  rows['a move before them'] = moved;
  [rows['its undo']] = await cost(() => player.send({ type: 'undo' }));
  break;
}
await server.stop();
process.stdout.write(`\n${JSON.stringify(rows)}`, () => process.exit());
