// How fast the lobby's lists and the leaderboards answer on a large site: npm run bench -- lobby-lists [address of an empty PostgreSQL database]
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import mastr from '../src/games/mastr/index.ts';
import { manifestOf } from '../src/protocol/manifest-of.ts';
import { issueToken } from '../src/server/auth/identity.ts';
import { Library } from '../src/server/games/library.ts';
import { createLogger } from '../src/server/monitoring/logger.ts';
import { serve } from '../src/server/serve.ts';
import { openDatabase } from '../src/server/storage/open.ts';
import type { Database } from '../src/server/storage/schema.ts';

const USERS = 100_000;
const MATCHES = 1_000_000;
/** One in ten of them is public. */
const UNFINISHED = 20_000;
const CALLS = 41;
const TARGET_MS = 50;

const databaseUrl = process.argv[2];

const upTo = (count: number): string =>
  `(with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < ${count - 1}) select n from numbers) as numbers`;
const user = (number: string): string => `'u' || (1000000 + ${number})`;
const TABLE = `'t' || (10000000 + n)`;

/** User 0 has played one match in twenty. The others share the rest, and all are on the one leaderboard. */
const FIRST = `case when n % 20 = 0 then 0 else 1 + n / 20 end`;
const SECOND = `${USERS / 2 + 1} + n % ${USERS / 2 - 1}`;

function rows(): string[] {
  const seats = [FIRST, SECOND];
  const finishedAt = `case when n < ${MATCHES} then n + 1 end`;
  return [
    `insert into users (id, name, created_at, banned_at, keeper)
      select ${user('n')}, 'Player ' || n, 0, case when n % 200 = 7 then 1 end, case when n % 200 = 8 then 'keeper' end
      from ${upTo(USERS)}`,
    `insert into tables (id, room, game, status, rated, staged, seats, free_seats, outcome, waiting, created_at, finished_at, listed, counted)
      select ${TABLE}, 'BCDFGH', 'mastr', case when n < ${MATCHES} then 'finished' when n % 3 = 0 then 'open' else 'playing' end,
        1, 0, 2, case when n >= ${MATCHES} and n % 3 = 0 then 1 else 0 end,
        case when n < ${MATCHES} then '{"winners":[0],"reason":"points","sides":[[0],[1]]}' end,
        0, n, ${finishedAt}, case when n % 10 = 0 then 1 else 0 end, case when n < ${MATCHES} then 1 else 0 end
      from ${upTo(MATCHES + UNFINISHED)}`,
    ...seats.flatMap((person, seat) => [
      `insert into players (table_id, user_id, seat, started, gave_up, won, finished_at)
        select ${TABLE}, ${user(person)}, ${seat}, 1, 0, ${1 - seat}, ${finishedAt} from ${upTo(MATCHES + UNFINISHED)}`,
      `insert into results (user_id, number, table_id, verdict, rating_before, rating_after, provisional)
        select ${user(person)}, n + 1, ${TABLE}, '${seat ? 'lost' : 'won'}', 1500, 1510, 0 from ${upTo(MATCHES)}`,
    ]),
    `insert into ratings (user_id, game, mu, sigma, rating, best, matches, trend)
      select ${user('n')}, 'mastr', 25, 5, 1000 + n * 7919 % 1000, 2000, n % 40 + 1, '[1500,1510]' from ${upTo(USERS)}`,
    `insert into tallies (user_id, game, with_bots, played, won, drawn, gave_up)
      select ${user('n')}, 'mastr', 0, 20, 10, 0, 0 from ${upTo(USERS)}`,
    `insert into scores (user_id, game, with_bots, points)
      select ${user('n')}, 'mastr', 0, 1 + n * 7919 % 5000 from ${upTo(USERS)}`,
    `insert into lobby_chat (position, id, user_id, text)
      select n, 'line' || n, ${user('n')}, 'Anybody for a game?' from ${upTo(60)}`,
  ];
}

async function fill(db: Database): Promise<void> {
  if (await db.selectFrom('users').select('id').limit(1).executeTakeFirst())
    throw new Error('The benchmark needs an empty database.');
  if (!databaseUrl) await sql`pragma cache_size = -400000`.execute(db);
  for (const statement of rows()) await sql.raw(statement).execute(db);
  // PostgreSQL does this by itself on a site that has grown for years.
  if (databaseUrl) await sql`vacuum analyze`.execute(db);
}

const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
const place = { dataFolder: join(folder, 'data'), databaseUrl };
try {
  const db = await openDatabase(place, { alone: false });
  await fill(db).finally(() => db.destroy());
  mkdirSync(join(folder, 'web', 'assets'), { recursive: true });
  const webFolder = join(folder, 'web');
  const server = await serve({
    ...place,
    port: 0,
    host: '127.0.0.1',
    webFolder,
    rateLimits: false,
    library: new Library([{ manifest: manifestOf(mastr), folder: webFolder, load: async () => mastr }]),
    bots: { think: () => Promise.reject(new Error('No bot plays here.')), close: async () => {} },
    log: createLogger('error'),
  });

  // The worst case: the caller has played the most, and is last on both boards, so their rank counts everybody.
  const token = await issueToken(server.context.db, { id: 'u1000000' });
  const time = async (path: string): Promise<Record<string, number | boolean>> => {
    const times: number[] = [];
    const started = process.cpuUsage();
    let bytes = 0;
    for (let call = 0; call < CALLS; call++) {
      const before = performance.now();
      const answer = await fetch(`${server.local}/api${path}`, { headers: { authorization: `Bearer ${token}` } });
      bytes = (await answer.text()).length;
      if (!answer.ok) throw new Error(`${path} answered ${answer.status}.`);
      times.push(performance.now() - before);
    }
    const { user, system } = process.cpuUsage(started);
    const tenths = (ms: number): number => Math.round(ms * 10) / 10;
    const median = times.sort((a, b) => a - b)[CALLS >> 1];
    return {
      'fastest ms': tenths(times[0]),
      'median ms': tenths(median),
      'slowest ms': tenths(times[CALLS - 1]),
      'CPU ms': tenths((user + system) / 1000 / CALLS),
      bytes,
      [`median under ${TARGET_MS}`]: median < TARGET_MS,
    };
  };

  const report: Record<string, object> = {};
  for (const [name, path] of Object.entries({
    lobby: '/lobby',
    'my games': '/me/tables',
    profile: '/players/u1000000',
    'history, last page': '/players/u1000000/matches?after=400.',
    leaderboard: '/games/mastr/leaderboard',
    'leaderboard, last page': '/games/mastr/leaderboard?after=1000.u1050000',
    'leaderboard of programs': '/games/mastr/leaderboard?programs=true',
    'high scores': '/games/mastr/scores',
  }))
    report[name] = await time(path);
  await server.close();
  console.log(`${USERS} users and ${MATCHES} finished matches in ${databaseUrl ? 'PostgreSQL' : 'SQLite'}`);
  console.table(report);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
