// Drives the built `turnhall serve` with random play at tables of all five games, and prints the figures as JSON.
import { WebSocket } from 'ws';
import { Client } from '../../src/client/api.ts';
import type { RoomConnection } from '../../src/client/room-connection.ts';
import { randomAction } from '../../src/engine/bot.ts';
import type { Game } from '../../src/engine/game.ts';
import { QuickRandom } from '../../src/engine/random.ts';
import { foldersIn, Library } from '../../src/server/games/library.ts';
import { startPostgres, startRedis } from '../../src/server/services.fixture.ts';
import { lightPlayer } from './light-player.ts';
import { inParallel, measure, paced, startMetered } from './measure.ts';

/** Four sockets a table on average. */
const SEATS = { avalon: 6, catan: 4, 'chance-quest': 2, mastr: 2, treachery: 6 };
const WARM_UP_SECONDS = 10;

const { tables, botTables, rates, seconds, shared } = JSON.parse(process.argv[2]);
const library = await Library.read(await foldersIn('dist/games'));
const random = new QuickRandom('load');
const [postgres, redis] = shared ? await Promise.all([startPostgres(), startRedis()]) : [];
const storage = postgres ? ['--database', await postgres.createDatabase(), '--redis', redis.url] : [];
const flags = ['--host', '127.0.0.1', '--rate-limit', 'off', ...storage];
const server = await startMetered((port, data) => ['dist/cli.js', 'serve', '--port', port, '--data', data, ...flags]);
const gameAt = (index: number): [string, number] => Object.entries(SEATS)[index % 5];

async function guest(): Promise<Client> {
  const client = new Client({ url: `http://127.0.0.1:${server.port}`, WebSocket });
  await client.enter('Player');
  return client;
}

async function tableOfPeople(index: number): Promise<{ game: Game; players: RoomConnection[] }> {
  const [game, seats] = gameAt(index);
  const clients = await Promise.all(Array.from({ length: seats }, guest));
  // With days for a move no window passes by itself, so every action at these tables is one that is counted.
  const { id, room } = await clients[0].openTable({ game, seats, clock: { kind: 'days', days: 1 } });
  for (const client of clients.slice(1)) await client.command(id, { type: 'sit' });
  await clients[0].command(id, { type: 'start' });
  const players = clients.map(({ token }) => lightPlayer(server.port, room, token));
  await Promise.all(players.map((player) => new Promise((resolve) => player.subscribe(() => resolve(true)))));
  return { game: await library.game(game), players };
}

async function tableOfBots(index: number): Promise<void> {
  const [game, seats] = gameAt(index);
  const owner = await guest();
  const { id, room } = await owner.openTable({ game, seats, pace: 'normal' });
  await owner.command(id, { type: 'clearSeat', seat: 0 });
  for (let seat = 0; seat < seats; seat++) await owner.command(id, { type: 'seatBot', bot: 'hard' });
  await owner.command(id, { type: 'start' });
  // Bots play only while somebody is looking.
  lightPlayer(server.port, room);
}

const resting = await inParallel(tables, tableOfPeople);
const sockets = resting.flatMap(({ players }) => players).length;
let refused = 0;

/** One action at the table that has rested longest. A finished table is sent into a rematch. */
async function playNext(timed: (action: () => Promise<unknown>) => Promise<unknown>): Promise<void> {
  for (let tried = resting.length; tried > 0; tried--) {
    const [table] = resting.splice(0, 1);
    const [owner] = table.players;
    const player = table.players.find(({ state }) => state.scene?.play?.decisions.length);
    if (player) {
      const action = randomAction(table.game, player.state.scene?.play?.choices, random);
      await timed(() => player.act(action)).catch(() => refused++);
      resting.push(table);
      return;
    }
    if (owner.state.scene?.table.status !== 'finished') resting.push(table);
    else void owner.send({ type: 'nextTable' }).then(() => resting.push(table));
  }
}

await inParallel(botTables, tableOfBots);
await paced(rates[0], WARM_UP_SECONDS, () => playNext((action) => action()));
const loads = [];
for (const rate of rates) {
  const load = await measure(server, (timed) => paced(rate, seconds, () => playNext(timed)));
  loads.push({ ...load, sockets, refused, peakRss: (await server.read()).peakRss });
}
await server.stop();
await Promise.all([postgres?.remove(), redis?.crash()]);
process.stdout.write(`\n${JSON.stringify(loads)}`, () => process.exit());
