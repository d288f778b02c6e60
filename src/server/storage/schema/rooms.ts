import type { Generated } from 'kysely';
import type { Status } from '../../../protocol/scene.ts';
import type { ClockSetting } from '../../../protocol/settings.ts';
import type { Flag } from './flag.ts';

/** In `tables.listed`: public, but untouched for so long that the lobby does not offer it. */
export const DORMANT = 2;

/** The log, and the rows that are derived from it. `due_at` is in the site's time. */
export interface RoomsSchema {
  /** The source of truth for every room and table. `rooms`, `tables`, `players`, `scores` and `arrivals` are derived from it. */
  log: { log: string; position: number; body: string };
  /** The rooms whose logs hold a person's name. */
  arrivals: { user_id: string; room: string };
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
    /** Its log, or its room's, could not be loaded. */
    damaged: Generated<Flag>;
    /** In the site's time: when a node last had it in memory before its start. */
    seen_at: Generated<number>;
    /** JSON: the outcome of its summary. */
    outcome: string | null;
    due_at: number | null;
    /** JSON: each seat's own deadline, or null. It is null too until the first move after an upgrade. */
    deadlines: string | null;
    paused: Generated<Flag>;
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
    /** Whether the player has seen how the match ended, or has taken it off their list. */
    result_state: Generated<'unseen' | 'seen' | 'hidden'>;
    finished_at: number | null;
  };
  scores: { game: string; with_bots: Flag; user_id: string; points: number };
}
