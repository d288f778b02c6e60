import type { WebSocket } from 'ws';
import { Refused } from '../../engine/refused.ts';
import type { Doors } from '../../protocol/accounts.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Speaker } from '../http/sockets.ts';
import type { Site } from '../site.ts';
import { inParts } from '../time/in-parts.ts';
import { admit, type Credentials, hashOf } from './identity.ts';
import { bannedRefusal, personOf } from './users.ts';

export const ROUND_MS = 5_000;
const TOPIC = 'access-changed';

export const guestsClosed = (): Refused => new Refused('guestsClosed', 'This site takes no guests. Please sign in.');

interface Admitted {
  person: string;
  tokenHash: string;
  speaker: Pick<Speaker, 'dismiss'>;
}

/**
 * A socket shows its token once and may stay for days. The doorman remembers who came in on which token, and ends
 * their sockets when it is revoked or they are banned: at once if he is told, and otherwise on his next round.
 */
export class Doorman {
  private readonly admitted = new Map<WebSocket, Admitted>();

  constructor(
    private readonly site: Pick<Site, 'db' | 'bus' | 'chores'>,
    readonly doors: Doors,
  ) {
    site.chores.every(ROUND_MS, () => this.check([...this.admitted.values()]));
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

  private checkPeople(people: readonly string[]): Promise<void> {
    const everybody = [...this.admitted.values()];
    return this.check(everybody.filter(({ person }) => people.includes(person)));
  }

  private async check(admitted: readonly Admitted[]): Promise<void> {
    for await (const part of inParts(admitted)) {
      const rows = await this.site.db
        .selectFrom('sessions')
        .innerJoin('users', 'users.id', 'sessions.user_id')
        .select(['token_hash', 'ban_reason'])
        .where(
          'token_hash',
          'in',
          part.map(({ tokenHash }) => tokenHash),
        )
        .execute();
      const bans = new Map(rows.map((row) => [row.token_hash, row.ban_reason]));
      for (const { tokenHash, speaker } of part) {
        const ban = bans.get(tokenHash);
        if (ban === undefined) speaker.dismiss(new Refused('signedOut', 'You were signed out.'));
        else if (ban !== null) speaker.dismiss(bannedRefusal(ban));
      }
    }
  }
}
