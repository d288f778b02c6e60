import { sql } from 'kysely';
import { randomHex } from '../../engine/proof.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { shownName } from '../auth/shown-name.ts';
import { exclusively } from '../storage/lock.ts';
import type { Database } from '../storage/schema.ts';

export const LINES_KEPT = 60;

/** The lobby's talk, oldest first, less that of anybody who is banned. */
export async function lobbyLines(db: Database): Promise<Lobby['chat']> {
  const rows = await db
    .selectFrom('lobby_chat')
    .innerJoin('users', 'users.id', 'lobby_chat.user_id')
    .select(['lobby_chat.id', 'user_id as person', 'name', 'kind', 'text'])
    .where('banned_at', 'is', null)
    .orderBy('position')
    .execute();
  return rows.map((row) => ({ ...row, ...shownName(row.person, row.name, row.kind), kind: 'room' }));
}

export function sayInLobby(db: Database, person: string, text: string): Promise<void> {
  return exclusively(db, 'chat', async (transaction) => {
    const { position } = await transaction
      .selectFrom('lobby_chat')
      .select(sql<number>`coalesce(max(position), 0) + 1`.as('position'))
      .executeTakeFirstOrThrow();
    await transaction
      .insertInto('lobby_chat')
      .values({ position, id: randomHex(6), user_id: person, text })
      .execute();
    await transaction
      .deleteFrom('lobby_chat')
      .where('position', '<=', position - LINES_KEPT)
      .execute();
  });
}
