import type { Generated, Kysely } from 'kysely';
import type { Verdict } from '../../protocol/ratings.ts';
import type { Status } from '../../protocol/scene.ts';
import type { ClockSetting } from '../../protocol/settings.ts';
import type { SlowPlaySchema } from './migrations/004-slow-play.ts';
import type { RelaySchema } from './migrations/005-relay.ts';

/** SQLite has no booleans, and libsql aborts the process when handed one. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** In `tables.listed`: public, but untouched for so long that the lobby does not offer it. */
export const DORMANT = 2;

/** Times are wall-clock milliseconds, except `due_at`, which is in the site's time. */
export interface Schema extends SlowPlaySchema, RelaySchema {
  /** The truth of every room and table. `rooms`, `tables`, `players`, `scores` and `arrivals` are derived from it. */
  log: { log: string; position: number; body: string };
  users: {
    id: string;
    name: string;
    created_at: number;
    /** A `program` plays with a bot token. A `deleted` user keeps only an id, to which old matches point. */
    kind: Generated<'guest' | 'account' | 'program' | 'deleted'>;
    admin: Generated<Flag>;
    /** The name as it is compared. Only accounts and programs have one, and no two share it. */
    name_key: string | null;
    password_hash: string | null;
    /** The account that made a program. */
    keeper: string | null;
    banned_at: number | null;
    ban_reason: string | null;
  };
  /** Wrong passwords for one name from one address or device. `next_at` is in the site's time. */
  password_tries: { source: string; tries: number; next_at: number };
  /** The rooms whose logs hold a person's name. */
  arrivals: { user_id: string; room: string };
  mutes: { user_id: string; muted: string };
  /** Chat lines that wait for an admin. `room` is null for the lobby. */
  reports: {
    id: string;
    reporter: string;
    author: string;
    room: string | null;
    line: string;
    text: string;
    note: string;
    created_at: number;
  };
  sessions: { token_hash: string; user_id: string; created_at: number };
  rooms: { code: string; owner: string; listed: Flag; table_id: string; created_at: number };
  tables: {
    id: string;
    room: string;
    game: string;
    status: Status;
    rated: Flag;
    staged: Flag;
    seats: number;
    free_seats: number;
    /** A copy of its room's flag, so that one index serves the lobby. It stays as it was at the finish. */
    listed: Generated<Flag | typeof DORMANT>;
    clock: Generated<ClockSetting['kind']>;
    /** JSON: the seat and name of each bot. */
    bots: Generated<string>;
    /** Whether `results`, `tallies` and `ratings` hold its outcome. */
    counted: Generated<Flag>;
    /** JSON: winners, reason and sides. */
    outcome: string | null;
    due_at: number | null;
    /** A bit for each seat that the table waits for. Some of them are secret from the other seats. */
    waiting: number;
    created_at: number;
    finished_at: number | null;
  };
  players: {
    table_id: string;
    user_id: string;
    seat: number;
    started: Flag;
    gave_up: Flag;
    won: Flag;
    finished_at: number | null;
  };
  scores: { game: string; with_bots: Flag; user_id: string; points: number };
  /** A player's history, numbered from 1. The ratings are null unless the match moved theirs. */
  results: {
    user_id: string;
    number: number;
    table_id: string;
    verdict: Verdict;
    rating_before: number | null;
    rating_after: number | null;
    provisional: Flag;
  };
  tallies: {
    user_id: string;
    game: string;
    with_bots: Flag;
    played: number;
    won: number;
    drawn: number;
    gave_up: number;
  };
  ratings: {
    user_id: string;
    game: string;
    mu: number;
    sigma: number;
    /** `mu` as it is shown. */
    rating: number;
    best: number;
    matches: number;
    /** JSON: the last few ratings. */
    trend: string;
  };
  /** Places in the queues. Their times are in the site's time. */
  tickets: {
    user_id: string;
    game: string;
    rating: number;
    since: number;
    seen_at: number;
    bots_since: number | null;
    table_id: string | null;
  };
  lobby_chat: { position: number; id: string; user_id: string; text: string };
  /** A row for each kind of work that nodes take turns at. */
  locks: { name: string };
  /** One row: when a server was last seen running, and for how long in all none has been. */
  heartbeat: { id: number; beat_at: number; downtime: number };
}

export type Database = Kysely<Schema>;
