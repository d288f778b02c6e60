import { type Kysely, sql } from 'kysely';
import { required } from './columns.ts';

export async function addUpkeepAndRetryColumns({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable('tables').addColumn('damaged', 'smallint', (column) => required(column).defaultTo(0)),
    schema.alterTable('tables').addColumn('seen_at', 'bigint', (column) => required(column).defaultTo(0)),
    schema.createIndex('tables_damaged').on('tables').column('id').where(sql<boolean>`damaged = 1`),
    schema.createIndex('tables_open').on('tables').column('id').where(sql<boolean>`status = 'open'`),
    schema.createIndex('arrivals_by_room').on('arrivals').column('room').ifNotExists(),
    schema.alterTable('push_subscriptions').addColumn('origin', 'text'),
    schema.alterTable('push_notices').addColumn('tries', 'integer', (column) => required(column).defaultTo(0)),
    schema.alterTable('push_notices').addColumn('retry_at', 'bigint'),
  ];
  for (const statement of statements) await statement.execute();
}
