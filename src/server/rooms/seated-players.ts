import type { SeatedPlayer } from '../../protocol/lobby.ts';
import type { TableSummary } from '../../room/services.ts';
import { shownName } from '../auth/shown-name.ts';
import type { Database } from '../storage/schema.ts';

export const botsAt = ({ bots }: { bots: string }): TableSummary['bots'] => JSON.parse(bots);

/** Who is at each of these tables, in the order of the seats. A bot is named only in a seat that no person is named in. */
export async function seatedPlayersAt(
  db: Database,
  tables: readonly { id: string; bots: string }[],
  { leavers, banned = true }: { leavers: boolean; banned?: boolean },
): Promise<SeatedPlayer[][]> {
  if (tables.length === 0) return [];
  const rows = await db
    .selectFrom('players')
    .innerJoin('users', 'users.id', 'players.user_id')
    .select(['table_id', 'seat', 'gave_up', 'users.id as person', 'name', 'kind', 'banned_at'])
    .where(
      'table_id',
      'in',
      tables.map(({ id }) => id),
    )
    .execute();
  return tables.map((table) => {
    const people = rows.filter((row) => row.table_id === table.id && (leavers || !row.gave_up));
    const bots = botsAt(table)
      .filter((bot) => people.every(({ seat }) => seat !== bot.seat))
      .map((bot) => ({ ...bot, person: null }));
    const named = people
      .filter((row) => banned || row.banned_at === null)
      .map(({ seat, person, name, kind }) => ({ seat, person, ...shownName(person, name, kind) }));
    return [...named, ...bots].sort((a, b) => a.seat - b.seat).map(({ seat: _, ...player }) => player);
  });
}
