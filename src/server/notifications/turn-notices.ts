import { sql } from 'kysely';
import type { PushRequest } from '../../protocol/push.ts';
import type { ServerContext } from '../context.ts';
import { PushFailed, type PushOptions, push } from './push-service.ts';

const SENT_AT_ONCE = 20;
/** The wait before another try doubles from the first to the longest. The first outlasts a send that hangs. */
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 3_600_000;

interface Candidate {
  token_hash: string;
  user_id: string;
  request: string;
  table_id: string;
  room: string;
  game: string;
  origin: string | null;
  told: string | null;
  tries: number | null;
  retry_at: number | null;
}

export function isQuiet({ quiet }: Pick<PushRequest, 'quiet'>, now: Date): boolean {
  if (!quiet) return false;
  const hour = Number(now.toLocaleString('en', { hour: 'numeric', hourCycle: 'h23', timeZone: quiet.timeZone }));
  return (hour - quiet.from + 24) % 24 < (quiet.until - quiet.from + 24) % 24;
}

/** Subscribers who are waited for at a table whose log has grown since they were last considered, or who are due another try. */
function candidates({ db, library, clock }: ServerContext): Promise<Candidate[]> {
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
      'origin',
      'notice.turn as told',
      'tries',
      'retry_at',
    ])
    .where('players.finished_at', 'is', null)
    .where('gave_up', '=', 0)
    .where('damaged', '=', 0)
    .where('game', 'in', library.ids)
    .where(sql<boolean>`(waiting >> seat) & 1 = 1`)
    .where(({ eb, exists, selectFrom, fn }) =>
      eb('retry_at', '<=', clock.now()).or(
        exists(
          selectFrom('log')
            .select('log')
            .whereRef('log', '=', 'tables.id')
            .where('log.position', '=', fn.coalesce('notice.position', sql<number>`0`)),
        ),
      ),
    )
    .execute();
}

async function notifyIfDue(context: ServerContext, options: PushOptions, candidate: Candidate): Promise<void> {
  const { db, host, library, clock } = context;
  const { token_hash, user_id, table_id, told, retry_at } = candidate;
  const request: PushRequest = JSON.parse(candidate.request);
  // A notice that is held back is considered again, and so comes when the quiet hours end or the player has gone.
  if (isQuiet(request, new Date())) return;
  const room = await host.room(candidate.room);
  if (room.subscribers.present.has(user_id)) return;

  const due = await room.turnOf(user_id);
  if (!due) return;
  const { step: turn, position } = due;
  const now = clock.now();
  const sends = turn !== told || (retry_at !== null && retry_at <= now);
  const tries = turn === told ? (candidate.tries ?? 0) + 1 : 1;
  // The next try is stored before this one is made, so that neither a failure nor a crash loses the notice.
  const retryAt = now + Math.min(FIRST_WAIT_MS * 2 ** (tries - 1), LONGEST_WAIT_MS);
  const attempt = { turn, position, tries, retry_at: retryAt };
  // Of several nodes, the one whose write finds the old row unchanged sends the notice.
  const claim = await db
    .insertInto('push_notices')
    .values({ token_hash, table_id, ...attempt })
    .onConflict((conflict) =>
      conflict
        .columns(['token_hash', 'table_id'])
        .doUpdateSet(sends ? attempt : { position })
        .where('push_notices.turn', '=', told ?? '')
        .where('push_notices.tries', '=', candidate.tries ?? 0),
    )
    .executeTakeFirst();
  if (!claim.numInsertedOrUpdatedRows || !sends) return;

  const retry = (at: number | null): Promise<unknown> =>
    db
      .updateTable('push_notices')
      .set({ retry_at: at })
      .where((row) => row.and({ token_hash, table_id, turn }))
      .execute();
  const notice = { game: library.entry(candidate.game).manifest.name, path: `/r/${candidate.room}` };
  try {
    if (await push(db, options, { ...request, origin: candidate.origin }, notice)) await retry(null);
    else await db.deleteFrom('push_subscriptions').where('token_hash', '=', token_hash).execute();
  } catch (error) {
    if (error instanceof PushFailed) await retry(Math.max(retryAt, clock.now() + error.waitMs));
    throw error;
  }
}

/** Tells each absent subscriber of their turn, once. It reads the database, so a move's own path does no work for it. */
export async function sendTurnNotices(context: ServerContext, options: PushOptions): Promise<void> {
  const due = await candidates(context);
  const report = (error: unknown): void => context.log.warn({ err: error }, 'a turn notice was not sent');
  while (due.length > 0)
    await Promise.all(
      due.splice(0, SENT_AT_ONCE).map((candidate) => notifyIfDue(context, options, candidate).catch(report)),
    );
}

/** Clears away the subscriptions of ended sessions, and the notices of finished tables. */
export async function forgetStaleNotices({ db }: ServerContext): Promise<void> {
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
