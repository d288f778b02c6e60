// Ending a session leaves its hash in `revocations` for a few minutes. Every node reads that short table, and so learns
// of it with no message, and without looking up the session of each socket.
import { inBatches } from '../jobs/batches.ts';
import type { Database } from '../storage/schema.ts';

/** Measured by each node's stopwatch, so that no system clock matters. */
const KEPT_MS = 120_000;

/** Ends one session, or all of a user's but one. */
export async function revokeSessions(
  db: Database,
  which: { tokenHash: string } | { person: string; except?: string },
): Promise<void> {
  if (!db.isTransaction) return db.transaction().execute((transaction) => revokeSessions(transaction, which));
  const all = db.deleteFrom('sessions').returning('token_hash');
  const chosen =
    'tokenHash' in which
      ? all.where('token_hash', '=', which.tokenHash)
      : all.where('user_id', '=', which.person).where('token_hash', '!=', which.except ?? '');
  for await (const rows of inBatches(await chosen.execute()))
    await db
      .insertInto('revocations')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** One node's reading of the table. */
export class RevocationReader {
  private firstSeenAt = new Map<string, number>();
  private readAt: number;

  constructor(
    private readonly db: Database,
    private readonly now = (): number => performance.now(),
  ) {
    this.readAt = now();
  }

  /** Hands `check` a test of whether a token may have been revoked. After a long outage any may have been. */
  async read(check: (mayBeRevoked: (tokenHash: string) => boolean) => Promise<void>): Promise<void> {
    const began = this.now();
    const rows = await this.db.selectFrom('revocations').select('token_hash').execute();
    const now = this.now();
    const seen = new Map(rows.map(({ token_hash }) => [token_hash, this.firstSeenAt.get(token_hash) ?? now]));
    this.firstSeenAt = seen;
    const mayHaveMissed = now - this.readAt > KEPT_MS / 2;
    await check((tokenHash) => mayHaveMissed || seen.has(tokenHash));
    this.readAt = began;

    const old = [...seen].flatMap(([tokenHash, at]) => (now - at > KEPT_MS ? [tokenHash] : []));
    for await (const part of inBatches(old))
      await this.db.deleteFrom('revocations').where('token_hash', 'in', part).execute();
  }
}
