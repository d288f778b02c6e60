import type { Database } from '../storage/schema.ts';

// The library's default algorithm is Argon2id. The cost is stored in each hash, so it can be raised later.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** Keyboards compose accents in different ways, and a password must work from each. */
const typed = (password: string): string => password.normalize('NFKC');

export async function hashPassword(password: string): Promise<string> {
  const { hash } = await import('@node-rs/argon2');
  return hash(typed(password), COST);
}

export async function passwordMatches(hash: string, password: string): Promise<boolean> {
  const { verify } = await import('@node-rs/argon2');
  return verify(hash, typed(password));
}

/** Returns the new hash. */
export async function setPassword(db: Database, account: string, password: string): Promise<string> {
  const hash = await hashPassword(password);
  await db
    .updateTable('users')
    .set({ password_hash: hash })
    .where('id', '=', account)
    .where('kind', '=', 'account')
    .execute();
  return hash;
}
