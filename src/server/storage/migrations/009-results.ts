import type { Kysely } from 'kysely';

export async function extendResults(_db: Kysely<unknown>): Promise<void> {}
