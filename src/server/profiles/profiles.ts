import { safeName } from '../../protocol/names.ts';
import type { Page } from '../../protocol/paging.ts';
import type { GameRecord, PastMatch, Profile, Tally } from '../../protocol/ratings.ts';
import { noSuchUser } from '../auth/users.ts';
import { paged, rowsAfter } from '../http/paging.ts';
import { MOVEMENT, movementOf } from '../ratings/rating-changes.ts';
import { isProvisional } from '../ratings/skill.ts';
import { seatedPlayersAt } from '../rooms/seated-players.ts';
import type { Database, Flag } from '../storage/schema.ts';

const PAGE_SIZE = 20;

/** A player's finished matches, the latest first. */
export async function historyOf(
  db: Database,
  person: string,
  { caller, after }: { caller?: string; after?: string },
): Promise<Page<PastMatch>> {
  const rows = await db
    .selectFrom('results')
    .innerJoin('tables', 'tables.id', 'results.table_id')
    .select(['number', 'verdict', ...MOVEMENT])
    .select(['id', 'game', 'staged', 'listed', 'bots', 'finished_at'])
    .where('user_id', '=', person)
    .where(rowsAfter(after, 'desc', 'number'))
    .orderBy('number', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  const { items, next } = paged(rows, PAGE_SIZE, (row) => [row.number, '']);
  const sitters = await seatedPlayersAt(db, items, { leavers: true });
  return {
    items: items.map((row, index) => {
      const wasThere = sitters[index].some((one) => one.person === caller);
      return {
        number: row.number,
        table: row.listed || wasThere ? row.id : null,
        game: row.game,
        finishedAt: row.finished_at ?? 0,
        verdict: row.verdict,
        staged: row.staged === 1,
        rating: movementOf(row),
        others: sitters[index].filter((one) => one.person !== person),
      };
    }),
    next,
  };
}

async function recordsOf(db: Database, person: string): Promise<GameRecord[]> {
  const [ratings, tallies, scores] = await Promise.all([
    db.selectFrom('ratings').selectAll().where('user_id', '=', person).execute(),
    db.selectFrom('tallies').selectAll().where('user_id', '=', person).execute(),
    db.selectFrom('scores').selectAll().where('user_id', '=', person).execute(),
  ]);
  const tallyOf = (game: string, withBots: Flag): Tally => {
    const fits = (row: { game: string; with_bots: Flag }): boolean => row.game === game && row.with_bots === withBots;
    const tally = tallies.find(fits);
    return {
      played: tally?.played ?? 0,
      won: tally?.won ?? 0,
      drawn: tally?.drawn ?? 0,
      left: tally?.gave_up ?? 0,
      points: scores.find(fits)?.points ?? 0,
    };
  };
  const games = new Set([...tallies, ...scores].map(({ game }) => game));
  return [...games]
    .map((game): GameRecord => {
      const row = ratings.find((rating) => rating.game === game);
      return {
        game,
        rating: row
          ? {
              value: row.rating,
              provisional: isProvisional(row.matches),
              matches: row.matches,
              best: row.best,
              trend: JSON.parse(row.trend),
            }
          : null,
        withPeople: tallyOf(game, 0),
        withBots: tallyOf(game, 1),
      };
    })
    .sort((a, b) => b.withPeople.played - a.withPeople.played);
}

export async function profileOf(db: Database, id: string, caller?: string): Promise<Profile> {
  const user = await db
    .selectFrom('users')
    .select(['name', 'kind', 'created_at'])
    .where('id', '=', id)
    .where('kind', '!=', 'deleted')
    .executeTakeFirst();
  if (!user) throw noSuchUser();
  return {
    person: { id, name: safeName({ id, name: user.name }), program: user.kind === 'program' },
    guest: user.kind === 'guest',
    joinedAt: user.created_at,
    records: await recordsOf(db, id),
    history: await historyOf(db, id, { caller }),
  };
}
