import type { Kysely } from 'kysely';

export async function extendLobby(_db: Kysely<unknown>): Promise<void> {}
