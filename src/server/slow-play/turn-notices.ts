import { sql } from 'kysely';
import type { PushRequest } from '../../protocol/slow-play.ts';
import type { Site } from '../site.ts';
import { type PushOptions, push } from './push-service.ts';

const SENT_AT_ONCE = 20;

interface Candidate {
  token_hash: string;
  user_id: string;
  request: string;
  table_id: string;
  room: string;
  game: string;
  told: string | null;
}

export function isQuiet({ quiet }: Pick<PushRequest, 'quiet'>, now: Date): boolean {
  if (!quiet) return false;
  const hour = Number(now.toLocaleString('en', { hour: 'numeric', hourCycle: 'h23', timeZone: quiet.timeZone }));
  return (hour - quiet.from + 24) % 24 < (quiet.until - quiet.from + 24) % 24;
}

/** Subscribers who are waited for at a table whose log has grown since they were last considered. */
function candidates({ db, library }: Site): Promise<Candidate[]> {
  return db
    .selectFrom('push_subscriptions as subscription')
    .innerJoin('sessions', 'sessions.token_hash', 'subscription.token_hash')
    .innerJoin('players', 'players.user_id', 'subscription.user_id')
    .innerJoin('tables', 'tables.id', 'players.table_id')
    .leftJoin('push_notices as notice', (join) =>
      join.onRef('notice.token_hash', '=', 'subscription.token_hash').onRef('notice.table_id', '=', 'tables.id'),
    )
    .select([
      'subscription.token_hash',
      'subscription.user_id',
      'request',
      'players.table_id',
      'room',
      'game',
      'notice.turn as told',
    ])
    .where('players.finished_at', 'is', null)
    .where('gave_up', '=', 0)
    .where('game', 'in', library.ids)
    .where(sql<boolean>`(waiting >> seat) & 1 = 1`)
    .where(({ exists, selectFrom, fn }) =>
      exists(
        selectFrom('log')
          .select('log')
          .whereRef('log', '=', 'tables.id')
          .where('log.position', '=', fn.coalesce('notice.position', sql<number>`0`)),
      ),
    )
    .execute();
}

async function consider(site: Site, options: PushOptions, candidate: Candidate): Promise<void> {
  const { db, host, library } = site;
  const { token_hash, user_id, table_id, told } = candidate;
  const request: PushRequest = JSON.parse(candidate.request);
  // A notice that is held back is considered again, and so comes when the quiet hours end or the player has gone.
  if (isQuiet(request, new Date())) return;
  const room = await host.room(candidate.room);
  if (room.audience.present.has(user_id)) return;

  const due = await room.turnOf(user_id);
  if (!due) return;
  const { step: turn, position } = due;
  // Of several nodes, the one whose write finds the old turn still standing sends the notice.
  const claim = await db
    .insertInto('push_notices')
    .values({ token_hash, table_id, turn, position })
    .onConflict((conflict) =>
      conflict
        .columns(['token_hash', 'table_id'])
        .doUpdateSet({ turn, position })
        .where('push_notices.turn', '=', told ?? ''),
    )
    .executeTakeFirst();
  if (!claim.numInsertedOrUpdatedRows || turn === told) return;

  const notice = { game: library.entry(candidate.game).manifest.name, path: `/r/${candidate.room}` };
  if (!(await push(db, options, request, notice)))
    await db.deleteFrom('push_subscriptions').where('token_hash', '=', token_hash).execute();
}

/** Tells each absent subscriber of their turn, once. It reads the database, so a move's own path does no work for it. */
export async function sendTurnNotices(site: Site, options: PushOptions): Promise<void> {
  const due = await candidates(site);
  const report = (error: unknown): void => site.log.warn({ err: error }, 'a turn notice was not sent');
  while (due.length > 0)
    await Promise.all(due.splice(0, SENT_AT_ONCE).map((candidate) => consider(site, options, candidate).catch(report)));
}

/** Clears away the subscriptions of ended sessions, and the notices of finished tables. */
export async function forgetStaleNotices({ db }: Site): Promise<void> {
  await db
    .deleteFrom('push_subscriptions')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('sessions')
            .select('user_id')
            .whereRef('sessions.token_hash', '=', 'push_subscriptions.token_hash'),
        ),
      ),
    )
    .execute();
  await db
    .deleteFrom('push_notices')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('tables').select('id').whereRef('id', '=', 'push_notices.table_id').where('status', '=', 'finished'),
      ),
    )
    .execute();
}
