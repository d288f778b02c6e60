import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../site.fixture.ts';
import { openDatabase } from './open.ts';

test('the diagrams in the docs have every table and column of the database, and no others', async () => {
  const db = await openDatabase({ dataFolder: temporaryFolder() }, { alone: true });
  onTestFinished(() => db.destroy());
  const tables = await db.introspection.getTables();
  const real = tables.flatMap(({ name, columns }) => columns.map((column) => `${name}.${column.name}`));

  const page = readFileSync(new URL('../../../docs/internals/database.md', import.meta.url), 'utf8');
  const drawn = [...page.matchAll(/^ {2}(\w+) \{\n([^}]*)\}/gm)].flatMap(([, table, lines]) =>
    [...lines.matchAll(/^ +\w+ (\w+)/gm)].map(([, column]) => `${table}.${column}`),
  );
  expect(drawn).toContain('log.position');
  expect(drawn.sort()).toEqual(real.sort());
});
