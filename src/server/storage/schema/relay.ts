import type { Backup } from '../../../protocol/device-backups.ts';
import type { Flag } from './flag.ts';

export interface RelaySchema {
  /** Who may host under each code. `summary` is the host's last `HostedSummary`, as JSON. */
  relays: { code: string; host: string; seen_at: number; summary: string | null };
  /** Who has opened a hosted room. A host can put its room into nobody else's list of games. */
  relay_guests: { user_id: string; code: string };
  /** A game that runs in a browser. `browser` is the hash of a cookie, and `user_id` whoever was signed in there. */
  copies: {
    browser: string;
    code: string;
    user_id: string | null;
    state: Backup['state'];
    parts: number;
    bytes: number;
    mark: string;
    finished: Flag;
    played_at: number;
    seen_at: number;
  };
  copy_parts: { browser: string; code: string; part: number; body: string };
}
