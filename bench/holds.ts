// The longest that each kind of large request holds the main thread: `npm run bench -- holds [ACTIONS]`.
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Client } from '../src/client/api.ts';
import type { MatchFile } from '../src/engine/match-file.ts';
import type { OpenedTable } from '../src/protocol/http.ts';
import { LIMITS } from '../src/protocol/limits.ts';
import { foldersIn, Library } from '../src/server/games/library.ts';
import { storeLongRoom } from './latency/long-room.ts';
import { dataFolder, startServer } from './latency/server.ts';

const actions = Number(process.argv[2] ?? LIMITS.fork.actions);
const library = await Library.read(await foldersIn('dist/games'));
const data = dataFolder();
const { code, tables, token } = await storeLongRoom(data, library, actions);
const flags = ['--import', './bench/latency/hold-meter.js', ...(process.env.SERVER_FLAGS?.split(' ') ?? [])];
const server = await startServer(data, flags);
const client = new Client({ url: server.url, token, WebSocket });
const get = <Answer>(path: string): Promise<Answer> => client.request<Answer>('GET', path);

async function measure<Value>(name: string, request: () => Promise<Value>): Promise<Value> {
  await server.longestHold();
  const began = performance.now();
  const value = await request();
  const [took, held] = [performance.now() - began, await server.longestHold()];
  console.log(`${name.padEnd(44)}${held.toFixed(1).padStart(9)}${took.toFixed(0).padStart(10)}`);
  return value;
}

function connect(room: string): Promise<void> {
  const connection = client.connect(room);
  return new Promise((resolve) => connection.subscribe(() => connection.state.link === 'live' && resolve()));
}

console.log(`${`Catan, ${actions} actions`.padEnd(44)}  held ms   took ms`);
await measure('nothing', () => sleep(500));
await measure('the first request', () => client.me());
await measure('the first OpenAPI call', () => get('/api/openapi.json'));
await measure("each game's JSON Schemas", async () => {
  for (const game of library.ids)
    for (const part of ['action', 'view']) await get(`/api/games/${game}/schemas/${part}`);
});
await measure('the first table of each game', async () => {
  for (const game of library.ids) await client.openTable({ game });
});
await measure('loading a room with a long chat', () => connect(code));
await measure('loading and reporting an old table', () => get(`/api/tables/${tables[0]}`));
await measure('two earlier tables, in turn', async () => {
  for (const turn of [1, 0, 1, 0]) await get(`/api/tables/${tables[turn]}`);
});
await measure('looking back at the last moves', () => client.command(tables[0], { type: 'lookBack', from: actions }));
const match = await measure('the match file', () => get<MatchFile>(`/api/tables/${tables[0]}/match`));
const fork: OpenedTable = await measure('a fork', () => client.fork({ match }));
await measure("loading and starting the fork's table", async () => {
  for (let seat = 1; seat < match.seats; seat++) await client.command(fork.id, { type: 'seatBot', bot: 'easy' });
  await client.command(fork.id, { type: 'start' });
});
await measure('connecting to it', () => connect(fork.room));
await measure('an export', () => get('/api/account/export'));
await measure('a deletion', () => client.request('POST', '/api/account/deletion', {}));
process.exit();
