import { type Kysely, sql } from 'kysely';
import { required } from './columns.ts';

export async function addMyGamesColumns(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.alterTable('tables').addColumn('deadlines', 'text'),
    schema.alterTable('tables').addColumn('paused', 'smallint', (column) => required(column).defaultTo(0)),
    // Nobody knows which older results were seen, so they count as put away.
    schema.alterTable('players').addColumn('result_state', 'text', (column) => required(column).defaultTo('hidden')),
  ];
  for (const statement of statements) await statement.execute();
  await sql`
    update tables set paused = 1
    where status = 'playing' and (
      select body from log where log.log = tables.id and body like '%"type":"paused"%' order by position desc limit 1
    ) like '%"paused":true%'
  `.execute(db);
}
