import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { turnhall } from '../../cli/command.fixture.ts';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { SiteClock } from '../jobs/site-clock.ts';
import { startPostgres } from '../services.fixture.ts';
import { startSite, temporaryFolder } from '../site.fixture.ts';
import { backUp, moveToPostgres, restore } from './backup.ts';
import { LogStore } from './log-store.ts';
import { connect, openDatabase } from './open.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

const PLACES = {
  SQLite: async () => ({ dataFolder: temporaryFolder() }),
  PostgreSQL: async () => ({ dataFolder: temporaryFolder(), databaseUrl: await postgres.createDatabase() }),
};
const append = (log, position, text, rest = {}) => ({ log, position, commit: { at: 1, entries: [text] }, ...rest });
const quiet = () => {};

async function open(place) {
  const db = await openDatabase(place, { alone: false, signal: new AbortController().signal });
  onTestFinished(() => db.destroy());
  return db;
}

/** A site in mid-game, and a check that another place holds the same game and plays on. */
async function siteInMidGame(place) {
  const site = await startSite(place);
  const { id, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const before = await players[1].table(id);
  async function expectToPlayOn(elsewhere) {
    const player = (await startSite(elsewhere)).client(players[1].token);
    expect(await player.table(id)).toEqual(before);
    await player.act(id, 'next', { type: 'commit', party: before.choices.hand.slice(0, 3) });
  }
  return { site, expectToPlayOn };
}

/** Gives a check that they still hold their rows. */
async function addForeignTables(place, name: string) {
  const db = await connect(place, { alone: false });
  onTestFinished(() => db.destroy());
  const tables = place.databaseUrl ? [name, 'shop.users', 'shop.kysely_migration'] : [name];
  if (place.databaseUrl) await sql`create schema shop`.execute(db);
  for (const table of tables) await sql.raw(`create table ${table} as select 'kept' as name`).execute(db);
  return async () => {
    for (const table of tables) expect(await db.selectFrom(table).selectAll().execute()).toEqual([{ name: 'kept' }]);
  };
}

describe.each(Object.entries(PLACES))('on %s', (_name, newPlace) => {
  test('a log reads back in order, from any position, with any text', async () => {
    const store = new LogStore(await open(await newPlace()), false);
    const texts = ['plain', `'"; drop table log; --`, 'nul \u0000 and half \ud83c', '🎲 שלום'];
    for (const [position, text] of texts.entries())
      expect(await store.append([append('a', position, text)])).toBe(true);
    expect((await store.read('a', 1)).flatMap(({ entries }) => entries)).toEqual(texts.slice(1));
    expect(await store.read('b', 0)).toEqual([]);
  });

  test('a taken position fails its own appends whole, and no others in the same commit', async () => {
    const db = await open(await newPlace());
    const store = new LogStore(db, false);
    await store.append([append('a', 0, 'first')]);
    const scored = { game: 'any', withBots: false, points: [{ person: 'ada', points: 3 }] };
    const outcomes = await Promise.all([
      store.append([append('b', 0, 'kept', { scored })]),
      store.append([append('c', 0, 'dropped', { scored }), append('a', 0, 'late')]),
      store.append([append('d', 0, 'kept', { scored }), append('a', 1, 'kept')]),
    ]);
    expect(outcomes).toEqual([true, false, true]);
    expect(await store.read('c', 0)).toEqual([]);
    expect(await db.selectFrom('scores').select('points').execute()).toEqual([{ points: 6 }]);
  });

  test('a row that cannot be written fails its own table, and no others in the same commit', async () => {
    const store = new LogStore(await open(await newPlace()), false);
    const scored = { game: null, withBots: false, points: [{ person: 'ada', points: 3 }] };
    const logs = ['a', 'b', 'faulty', 'c', 'd'];
    const outcomes = await Promise.allSettled(
      logs.map((log) => store.append([append(log, 0, 'move', log === 'faulty' ? { scored } : {})])),
    );
    expect(outcomes.map(({ value }) => value)).toEqual([true, true, undefined, true, true]);
    expect(await Promise.all(logs.map(async (log) => (await store.read(log, 0)).length))).toEqual([1, 1, 0, 1, 1]);
  });

  test("nodes whose dates are hours apart keep one site's time", async () => {
    const db = await open(await newPlace());
    const walls = [0, -3_600_000, 7_200_000].map((shift) => new ManualClock(1_800_000_000_000 + shift));
    const clocks: SiteClock[] = [];
    for (const wall of walls) clocks.push(await SiteClock.start(db, wall, { alone: false }));
    const began = clocks[0].now();
    for (let second = 0; second < 8; second++) {
      for (const wall of walls) await wall.advance(1_000);
      for (const clock of clocks) await clock.beat();
    }
    expect(clocks.map((clock) => clock.now() - began)).toEqual([8_000, 8_000, 8_000]);
  });

  test("backup and restore pass over other programs' tables", async () => {
    const [source, target] = [await newPlace(), await newPlace()];
    const { expectToPlayOn } = await siteInMidGame(source);
    await addForeignTables(source, 'theirs_there');
    const expectUntouched = await addForeignTables(target, 'theirs_here');
    const file = join(temporaryFolder(), 'site.backup');
    await backUp(source, file, quiet);
    await restore(file, target, quiet);
    await expectUntouched();
    await expectToPlayOn(target);
  });

  test('of two connections that race for each position, exactly one wins', async () => {
    const place = await newPlace();
    const stores = [new LogStore(await open(place), true), new LogStore(await open(place), true)];
    // SQLite is only ever written by one process, and a second connection in this one would block it.
    if (!place.databaseUrl) stores[1] = stores[0];
    const logs = ['a', 'b', 'c', 'd'];
    for (let position = 0; position < 10; position++) {
      const racing = stores.map((store, side) =>
        Promise.all((side ? logs.toReversed() : logs).map((log) => store.append([append(log, position, side)]))),
      );
      expect((await Promise.all(racing)).flat().filter(Boolean)).toHaveLength(logs.length);
    }
  });

  test('a gap in a log is reported, not read over', async () => {
    const store = new LogStore(await open(await newPlace()), false);
    await store.append([append('a', 0, 'first'), append('a', 2, 'third')]);
    await expect(store.read('a', 0)).rejects.toThrow('lacks position 1');
  });

  test("the site's time runs while any node beats, and stands still while none does", async () => {
    const db = await open(await newPlace());
    const wall = new ManualClock();
    const first = await SiteClock.start(db, wall, { alone: false });
    const began = first.now();
    await wall.advance(3_000);
    await SiteClock.start(db, wall, { alone: false });
    await wall.advance(3_000);
    await first.beat();
    await wall.advance(3_600_000, 3_600_000);
    expect((await SiteClock.start(db, wall, { alone: false })).now()).toBe(began + 6_000);
  });

  test('a database from a newer release is refused', async () => {
    const place = await newPlace();
    await (await open(place))
      .insertInto('kysely_migration')
      .values({ name: '999-future', timestamp: '2999' })
      .execute();
    await expect(open(place)).rejects.toMatchObject({ code: 'newerDatabase' });
  });

  test('a backup taken while serving restores into either database, but never over a site', async () => {
    const place = await newPlace();
    const { site, expectToPlayOn } = await siteInMidGame(place);
    const file = join(temporaryFolder(), 'site.backup');
    const flags = ['--data', place.dataFolder, ...(place.databaseUrl ? ['--database', place.databaseUrl] : [])];
    expect(await turnhall('backup', file, ...flags)).toMatchObject({ status: 0, stderr: '' });
    await expect(backUp(place, file, quiet)).rejects.toMatchObject({ code: 'fileExists' });

    for (const newTarget of Object.values(PLACES)) {
      const target = await newTarget();
      await restore(file, target, quiet);
      await expectToPlayOn(target);
    }
    await site.stop();
    expect(await turnhall('restore', file, ...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/already holds a site/),
    });
  });
});

test('migrate moves a stopped SQLite site into PostgreSQL', async () => {
  const { dataFolder, databaseUrl } = await PLACES.PostgreSQL();
  const { site, expectToPlayOn } = await siteInMidGame({ dataFolder });
  const migrate = () => turnhall('migrate', '--data', dataFolder, '--database', databaseUrl);
  expect(await migrate()).toMatchObject({ status: 2, stderr: expect.stringMatching(/already serving/) });
  await site.stop();
  expect(await migrate()).toMatchObject({ status: 0 });
  await expectToPlayOn({ databaseUrl });
});

test("migrate leaves other programs' tables alone, and refuses a database in which one has a name of ours", async () => {
  const [place, crowded] = [await PLACES.PostgreSQL(), await PLACES.PostgreSQL()];
  const { site, expectToPlayOn } = await siteInMidGame({ dataFolder: place.dataFolder });
  await site.stop();
  const checks = [await addForeignTables(place, 'invoices'), await addForeignTables(crowded, 'users')];
  await moveToPostgres(place, quiet);
  await expect(moveToPostgres({ ...place, databaseUrl: crowded.databaseUrl }, quiet)).rejects.toMatchObject({
    code: 'nameTaken',
  });
  for (const expectUntouched of checks) await expectUntouched();
  await expectToPlayOn(place);
});

test.each([[''], ['not a database, only a note of some length'.repeat(50)]])(
  'a file that is no backup is refused',
  async (content) => {
    const file = join(temporaryFolder(), 'site.backup');
    writeFileSync(file, content);
    await expect(restore(file, await PLACES.SQLite(), quiet)).rejects.toMatchObject({ code: 'notBackup' });
  },
);
