import { readFileSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { tagOf } from '../../protocol/names.ts';
import { follow, startSite, temporaryFolder } from '../site.fixture.ts';
import { databaseFile } from '../storage/sqlite/open.ts';
import { PASSWORD, signIn } from './accounts.fixture.ts';
import { hashPassword } from './passwords.ts';
import { nameKey } from './users.ts';

test('accounts with names from the first release sign in as before, and pass for nobody else', async () => {
  const names = ['Otto', '\u041etto', 'Deleted player'];
  const dataFolder = temporaryFolder();
  const database = new DatabaseSync(databaseFile(dataFolder));
  database.exec(readFileSync('released/1/turnhall.sql', 'utf8'));
  const insert = database.prepare(
    "insert into users (id, name, name_key, created_at, password_hash, kind) values (?, ?, ?, ?, ?, 'account')",
  );
  const hash = await hashPassword(PASSWORD);
  for (const [at, name] of names.entries()) insert.run(`old${at}`, name, nameKey(name), at, hash);
  database.close();

  const site = await startSite({ dataFolder });
  const shown = [];
  for (const name of names) {
    const account = await signIn(site, name);
    await account.request('PUT', '/api/account/password', { current: PASSWORD, password: PASSWORD });
    const { room } = await account.openTable({ game: 'mastr' });
    shown.push((await follow(account, room)).state.scene?.table.seats[0].name);
  }
  expect(shown).toEqual(['Otto', `\u041etto ${tagOf('old1')}`, `Player ${tagOf('old2')}`]);
});
