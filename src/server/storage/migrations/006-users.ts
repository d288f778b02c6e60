import type { Kysely } from 'kysely';

export async function extendUsers(_db: Kysely<unknown>): Promise<void> {}
