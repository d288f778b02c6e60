import type { Kysely } from 'kysely';

export async function createDeviceCopies(_db: Kysely<unknown>): Promise<void> {}
