// How long a person waits for a bot's move, on an idle server and beside 60 watched tables of `hard` bots.
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Client } from '../src/client/api.ts';
import type { RoomConnection } from '../src/client/room-connection.ts';
import { randomAction } from '../src/engine/bot.ts';
import { QuickRandom } from '../src/engine/random.ts';
import { foldersIn, Library } from '../src/server/games/library.ts';
import { dataFolder, startServer } from './latency/server.ts';

const SEATS = Object.entries({ avalon: 6, catan: 4, 'chance-quest': 2, mastr: 2, treachery: 6 });
const BOT_TABLES = 60;

const game = await (await Library.read(await foldersIn('dist/games'))).game('chance-quest');
const random = new QuickRandom('wait');
const client = new Client({ url: (await startServer(dataFolder())).url, WebSocket });
await client.enter('Player');

function nextUpdate(connection: RoomConnection): Promise<void> {
  return new Promise((resolve) => {
    const stop = connection.subscribe(() => resolve(void stop()));
  });
}

/** Plays against a `random` bot at the quick pace, which itself holds a move back for up to 30 ms. */
async function waits(seconds: number): Promise<number[]> {
  const times: number[] = [];
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end) {
    const { id, room } = await client.openTable({ game: game.info.id, seats: 2, pace: 'quick' });
    await client.command(id, { type: 'seatBot', bot: 'random' });
    await client.command(id, { type: 'start' });
    const connection = client.connect(room);
    while (performance.now() < end && !connection.state.scene?.play?.result) {
      const play = connection.state.scene?.play;
      const began = performance.now();
      if (play?.decisions.length) await connection.act(randomAction(game, play.choices, random));
      else await nextUpdate(connection);
      if (play?.decisions.length === 0) times.push(performance.now() - began);
    }
    connection.close();
  }
  return times.sort((a, b) => a - b);
}

function show(name: string, times: number[]): void {
  const at = (share: number): string => times[Math.floor(times.length * share)].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, p99 ${at(0.99)} ms, of ${times.length} moves`);
}

await waits(2);
show('Idle', await waits(6));

let updates = 0;
for (let table = 0; table < BOT_TABLES; table++) {
  const [id, seats] = SEATS[table % SEATS.length];
  const opened = await client.openTable({ game: id, seats, pace: 'normal' });
  await client.command(opened.id, { type: 'clearSeat', seat: 0 });
  for (let seat = 0; seat < seats; seat++) await client.command(opened.id, { type: 'seatBot', bot: 'hard' });
  await client.command(opened.id, { type: 'start' });
  // Bots play only while somebody is looking.
  client.connect(opened.room).subscribe(() => updates++);
}
await sleep(3_000);
updates = 0;
show(`Beside ${BOT_TABLES} tables`, await waits(12));
console.log(`Those tables moved ${(updates / 12).toFixed(1)} times a second in all.`);
process.exit();
