import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function createBackupsAndRelayGuests({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('copies')
    .addColumn('browser', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('user_id', 'text')
    .addColumn('state', 'text', required)
    .addColumn('parts', 'integer', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('mark', 'text', required)
    .addColumn('finished', 'integer', required)
    .addColumn('played_at', 'bigint', required)
    .addColumn('seen_at', 'bigint', required)
    .addPrimaryKeyConstraint('copies_key', ['browser', 'code'])
    .execute();
  await schema.createIndex('copies_of_user').on('copies').column('user_id').execute();
  await schema
    .createTable('copy_parts')
    .addColumn('browser', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('part', 'integer', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('copy_parts_key', ['browser', 'code', 'part'])
    .execute();

  await schema.alterTable('relays').addColumn('summary', 'text').execute();
  await schema
    .createTable('relay_guests')
    .addColumn('user_id', 'text', required)
    .addColumn('code', 'text', required)
    .addPrimaryKeyConstraint('relay_guests_key', ['user_id', 'code'])
    .execute();
  await schema.createIndex('relay_guests_of_room').on('relay_guests').column('code').execute();
}
