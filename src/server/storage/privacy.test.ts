import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { eventually, startSite, temporaryFolder } from '../site.fixture.ts';
import { backUp } from './backup.ts';
import { openDatabase } from './open.ts';

const quiet = () => {};
const modesIn = (folder: string) =>
  new Set(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777));
const holding = (folder: string, text: string) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));

test("the database, its log and a backup are the owner's alone, in a folder that anybody can read", async () => {
  const dataFolder = temporaryFolder();
  chmodSync(dataFolder, 0o755);
  const site = await startSite({ dataFolder });
  await backUp({ dataFolder }, join(dataFolder, 'site.backup'), quiet);
  expect(readdirSync(dataFolder)).toEqual(expect.arrayContaining(['turnhall.db-wal', 'site.backup']));
  expect(modesIn(dataFolder)).toEqual(new Set([0o600]));

  await site.stop();
  for (const name of readdirSync(dataFolder)) if (name.startsWith('turnhall')) chmodSync(join(dataFolder, name), 0o644);
  await site.start();
  expect(modesIn(dataFolder)).toEqual(new Set([0o600]));
});

test('an interrupted backup leaves nothing, and the next one clears what a killed one left', async () => {
  const [dataFolder, target] = [temporaryFolder(), temporaryFolder()];
  const db = await openDatabase({ dataFolder }, { alone: true });
  await sql`insert into log values ('large', 0, hex(zeroblob(10000000)))`.execute(db);
  await db.destroy();
  async function interrupt(signal: NodeJS.Signals) {
    const child = spawn(process.execPath, ['dist/cli.js', 'backup', join(target, signal), '--data', dataFolder]);
    const isCopying = () => readdirSync(target).some((name) => existsSync(join(target, name, 'backup')));
    const watcher = setInterval(() => isCopying() && child.kill(signal), 1);
    await once(child, 'exit');
    clearInterval(watcher);
    expect(child.killed).toBe(true);
    // A signal can come too late to stop it, and then the backup is whole.
    return readdirSync(target).filter((name) => !name.startsWith('SIG'));
  }
  expect(await interrupt('SIGINT')).toEqual([]);
  expect((await interrupt('SIGKILL')).filter((name) => name.startsWith('.'))).toEqual([]);
  await backUp({ dataFolder }, join(target, 'whole'), quiet);
  expect(readdirSync(target).filter((name) => !name.startsWith('SIG'))).toEqual(['whole']);
});

test("a deleted person's name, chat and note are in none of the files, while the server runs", async () => {
  const dataFolder = temporaryFolder();
  const site = await startSite({ dataFolder });
  const leaver = await site.guest('Xanthippe');
  const { id } = await leaver.openTable({ game: 'mastr', seats: 2 });
  await leaver.command(id, { type: 'say', text: 'Xanthippe lives at number nine.' });
  await leaver.request('PUT', `/api/tables/${id}/note`, { text: 'Xanthippe owes Ben a favour.' });
  expect(holding(dataFolder, 'Xanthippe')).not.toEqual([]);
  await leaver.request('POST', '/api/account/deletion', {});
  expect(holding(dataFolder, 'Xanthippe')).toEqual([]);
});

test('stray copies, which SQLite leaves when it moves rows between pages, are erased too', async () => {
  const [dataFolder, wallClock] = [temporaryFolder(), new ManualClock()];
  const site = await startSite({ dataFolder, wallClock });
  await site.server.context.db.transaction().execute(async (db) => {
    for (let row = 0; row < 2_000; row++) {
      const log = `${(row * 7_919) % 2_003} ${row % 2 ? 'Xanthippe' : 'kept'}`;
      await db
        .insertInto('log')
        .values({ log, position: 0, body: log.repeat(1 + (row % 13)) })
        .execute();
    }
    await db.deleteFrom('log').where('log', 'like', '%Xanthippe').execute();
  });
  await (await site.guest('Ben')).request('POST', '/api/account/deletion', {});
  await eventually(async () => {
    await wallClock.advance(10_000, 5_000);
    expect(holding(dataFolder, 'Xanthippe')).toEqual([]);
  });
});

test('text that an earlier release deleted is erased at the first start', async () => {
  const dataFolder = temporaryFolder();
  const earlier = new DatabaseSync(join(dataFolder, 'turnhall.db'));
  earlier.exec(readFileSync('released/1/turnhall.sql', 'utf8'));
  earlier.prepare("insert into log values ('gone', 0, ?)").run('Xanthippe '.repeat(20_000));
  earlier.exec("delete from log where log = 'gone'");
  earlier.close();
  expect(holding(dataFolder, 'Xanthippe')).toEqual(['turnhall.db']);
  await startSite({ dataFolder });
  expect(holding(dataFolder, 'Xanthippe')).toEqual([]);
});
