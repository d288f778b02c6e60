import type { WebSocket } from 'ws';
import { Refused } from '../../engine/refused.ts';
import type { SignupPolicy } from '../../protocol/accounts.ts';
import type { Person } from '../../protocol/scene.ts';
import type { ServerContext } from '../context.ts';
import type { SocketHandler } from '../http/sockets.ts';
import { inParts } from '../jobs/in-parts.ts';
import { admit, type Credentials, hashOf, markUsed } from './identity.ts';
import { bannedRefusal, personOf } from './users.ts';

export const ROUND_MS = 5_000;
const TOPIC = 'access-changed';

export const guestsClosed = (): Refused => new Refused('guestsClosed', 'This site takes no guests. Please sign in.');

interface Admitted {
  person: string;
  tokenHash: string;
  speaker: Pick<SocketHandler, 'dismiss'>;
}

/**
 * A socket shows its token once and may stay for days. The doorman remembers who came in on which token, and ends
 * their sockets when it is revoked or they are banned: at once if he is told, and otherwise on his next round.
 */
export class SocketAuth {
  /** Everybody who is banned, as of the last round or review. */
  banned: ReadonlySet<string> = new Set();
  /** Called when `banned` has changed. */
  readonly banListeners: (() => void)[] = [];
  /** Which tokens have lately given which room's code, as hashes, the oldest first. */
  readonly visits = new Set<string>();
  private readonly admitted = new Map<WebSocket, Admitted>();

  constructor(
    private readonly site: Pick<ServerContext, 'db' | 'bus' | 'scheduler'>,
    readonly doors: SignupPolicy,
  ) {
    site.scheduler.every(ROUND_MS, () => this.check([...this.admitted.values()]));
    site.scheduler.every(ROUND_MS, async () => {
      // The command line bans without telling anybody.
      const changed = await this.readBans();
      if (changed.length > 0) site.bus.publish(TOPIC, changed);
    });
    site.bus.subscribe<string[]>(TOPIC, (people, elsewhere) => {
      // If this fails, the next round makes up for it.
      if (elsewhere) this.checkPeople(people).catch(() => undefined);
    });
  }

  /** Who is at the far end of a socket. It throws `Refused` for somebody who may not come in. */
  async identify(socket: WebSocket, speaker: Admitted['speaker'], credentials: Credentials): Promise<Person | null> {
    const holder = await admit(this.site.db, credentials);
    if (!holder) return null;
    if (holder.kind === 'guest' && !this.doors.guests) throw guestsClosed();
    if (socket.readyState !== socket.CLOSED) {
      const tokenHash = hashOf(holder.token);
      this.admitted.set(socket, { person: holder.id, tokenHash, speaker });
      socket.once('close', () => this.admitted.delete(socket));
    }
    return personOf(holder);
  }

  /** To be called after these people's tokens or bans have changed. */
  async review(...people: string[]): Promise<void> {
    this.site.bus.publish(TOPIC, people);
    await this.checkPeople(people);
  }

  /** Returns those whose ban has begun or ended. */
  async readBans(): Promise<string[]> {
    const rows = await this.site.db.selectFrom('users').select('id').where('banned_at', 'is not', null).execute();
    const [before, now] = [this.banned, new Set(rows.map(({ id }) => id))];
    const changed = [...before, ...now].filter((id) => before.has(id) !== now.has(id));
    this.banned = now;
    if (changed.length > 0) for (const listener of this.banListeners) listener();
    return changed;
  }

  private async checkPeople(people: readonly string[]): Promise<void> {
    await this.readBans();
    const everybody = [...this.admitted.values()];
    return this.check(everybody.filter(({ person }) => people.includes(person)));
  }

  private async check(admitted: readonly Admitted[]): Promise<void> {
    for await (const part of inParts(admitted)) {
      const rows = await this.site.db
        .selectFrom('sessions')
        .innerJoin('users', 'users.id', 'sessions.user_id')
        .select(['token_hash', 'ban_reason', 'idle_since'])
        .where(
          'token_hash',
          'in',
          part.map(({ tokenHash }) => tokenHash),
        )
        .execute();
      markUsed(
        this.site.db,
        rows.flatMap((row) => (row.idle_since === null ? [] : [row.token_hash])),
      );
      const bans = new Map(rows.map((row) => [row.token_hash, row.ban_reason]));
      for (const { tokenHash, speaker } of part) {
        const ban = bans.get(tokenHash);
        if (ban === undefined) speaker.dismiss(new Refused('signedOut', 'You were signed out.'));
        else if (ban !== null) speaker.dismiss(bannedRefusal(ban));
      }
    }
  }
}
