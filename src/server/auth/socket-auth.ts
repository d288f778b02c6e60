import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { type Refused, refusal } from '../../engine/refused.ts';
import type { SignupPolicy } from '../../protocol/accounts.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Bus } from '../cluster/bus.ts';
import { languageOf } from '../http/language.ts';
import type { SocketHandler } from '../http/sockets.ts';
import { inBatches } from '../jobs/batches.ts';
import type { Scheduler } from '../jobs/scheduler.ts';
import type { Database } from '../storage/schema.ts';
import { authenticateUnbanned, type Credentials, credentialsOf, hashOf, markUsed } from './identity.ts';
import { RevocationReader } from './revocations.ts';
import { bannedRefusal, personOf } from './users.ts';

export const ROUND_MS = 5_000;
/** The session of a socket that stays open is marked as used this often, so that it does not expire. */
const RENEW_MS = 86_400_000;
const TOPIC = 'access-changed';

export const guestsClosed = (): Refused => refusal(403, 'guestsClosed');

/** A socket, and what is needed later of the request that opened it. */
export interface SocketConnection {
  socket: WebSocket;
  credentials: Credentials;
  address: string;
  language: string;
}

export function connectionOf(socket: WebSocket, request: FastifyRequest): SocketConnection {
  return { socket, credentials: credentialsOf(request), address: request.ip, language: languageOf(request) };
}

interface SignedInSocket {
  person: string;
  tokenHash: string;
  handler: Pick<SocketHandler, 'dismiss'>;
}

/** One listener for the closing of all sockets, since a closure for each would cost memory. */
function removerFrom(sockets: Map<WebSocket, unknown>): (this: WebSocket) => void {
  return function () {
    sockets.delete(this);
  };
}

/**
 * A socket sends its token once and may stay open for days. This closes it when the token is revoked or its user is
 * banned: on a message from the bus, or else when it next reads the revocations and the bans.
 */
export class SocketAuth {
  /** Everybody who is banned, as of the last check. */
  banned: ReadonlySet<string> = new Set();
  /** Called when `banned` has changed. */
  readonly banListeners: (() => void)[] = [];
  /** Which tokens have lately given which room's code, as hashes, the oldest first. */
  readonly visits = new Set<string>();
  private readonly signedIn = new Map<WebSocket, SignedInSocket>();
  private readonly forget = removerFrom(this.signedIn);

  constructor(
    private readonly context: { db: Database; bus: Bus; scheduler: Scheduler },
    readonly doors: SignupPolicy,
  ) {
    const revocations = new RevocationReader(context.db);
    context.scheduler.every(RENEW_MS, () => this.checkWhere(() => true));
    context.scheduler.every(ROUND_MS, async () => {
      // A ban from the command line sends no message.
      const changed = await this.readBans();
      if (changed.length > 0) context.bus.publish(TOPIC, changed);
      await revocations.read((mayBeRevoked) =>
        this.checkWhere(({ person, tokenHash }) => mayBeRevoked(tokenHash) || this.banned.has(person)),
      );
    });
    context.bus.subscribe<string[]>(TOPIC, (people, elsewhere) => {
      // If this fails, the next periodic check does it.
      if (elsewhere) this.checkPeople(people).catch(() => undefined);
    });
  }

  /** The socket's user, by the token of its hello if it gave one. Throws `Refused` for one who is not allowed in. */
  async identify(
    { socket, credentials }: SocketConnection,
    handler: SignedInSocket['handler'],
    token?: string,
  ): Promise<Person | null> {
    const user = await authenticateUnbanned(this.context.db, token === undefined ? credentials : { bearer: token });
    if (!user) return null;
    if (user.kind === 'guest' && !this.doors.guests) throw guestsClosed();
    if (socket.readyState !== socket.CLOSED) {
      const tokenHash = hashOf(user.token);
      this.signedIn.set(socket, { person: user.id, tokenHash, handler });
      socket.on('close', this.forget);
    }
    return personOf(user);
  }

  /** To be called after these people's tokens or bans have changed. */
  async recheck(...people: string[]): Promise<void> {
    this.context.bus.publish(TOPIC, people);
    await this.checkPeople(people);
  }

  /** Returns those whose ban has begun or ended. */
  async readBans(): Promise<string[]> {
    const rows = await this.context.db.selectFrom('users').select('id').where('banned_at', 'is not', null).execute();
    const [before, now] = [this.banned, new Set(rows.map(({ id }) => id))];
    const changed = [...before, ...now].filter((id) => before.has(id) !== now.has(id));
    this.banned = now;
    if (changed.length > 0) for (const listener of this.banListeners) listener();
    return changed;
  }

  private async checkPeople(people: readonly string[]): Promise<void> {
    await this.readBans();
    await this.checkWhere(({ person }) => people.includes(person));
  }

  private async checkWhere(isInDoubt: (socket: SignedInSocket) => boolean): Promise<void> {
    for await (const part of inBatches([...this.signedIn.values()].filter(isInDoubt))) {
      const rows = await this.context.db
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
        this.context.db,
        rows.flatMap((row) => (row.idle_since === null ? [] : [row.token_hash])),
      );
      const bans = new Map(rows.map((row) => [row.token_hash, row.ban_reason]));
      for (const { tokenHash, handler } of part) {
        const ban = bans.get(tokenHash);
        if (ban === undefined) handler.dismiss(refusal(401, 'signedOut'));
        else if (ban !== null) handler.dismiss(bannedRefusal(ban));
      }
    }
  }
}
