import type { Generated } from 'kysely';
import type { Flag } from './flag.ts';

/** People, their sessions, and moderation. */
export interface UsersSchema {
  users: {
    id: string;
    name: string;
    created_at: number;
    /** A `program` plays with a bot token. A `deleted` user keeps only an id, to which old matches point. */
    kind: Generated<'guest' | 'account' | 'program' | 'deleted'>;
    admin: Generated<Flag>;
    /** The name as it is compared. Only accounts and programs have one, and no two share it. */
    name_key: string | null;
    /** The same for names that look alike. No two share it. */
    name_look: string | null;
    password_hash: string | null;
    /** The account that made a program. */
    keeper: string | null;
    banned_at: number | null;
    ban_reason: string | null;
  };
  /** Wrong passwords for one name from one address or device. `next_at` is in the site's time. */
  password_tries: { source: string; tries: number; next_at: number };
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
  /** `idle_since` is in the site's time. Using a session empties it, and an hourly job fills it in again. */
  sessions: { token_hash: string; user_id: string; created_at: number; idle_since: number | null };
  /** The sessions that ended in the last few minutes, from which every node learns whose sockets to close. */
  revocations: { token_hash: string };
  /** One row. `cookie_id` tells this site's cookies from those of another on the same machine. */
  site: { id: number; cookie_id: string };
}
