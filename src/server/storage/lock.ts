import type { Database } from './schema.ts';

/**
 * Runs a transaction that no node runs beside another of the same name. The lock is a written row, so both
 * databases have it, and it is released however the transaction ends.
 */
export function exclusively<Value>(
  db: Database,
  name: 'results' | 'queues' | 'chat',
  work: (transaction: Database) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('locks')
      .values({ name })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
      .execute();
    return work(transaction);
  });
}
