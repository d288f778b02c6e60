import type { WebSocket } from 'ws';
import type { ZodType } from 'zod';
import { isRecord, MAX_NESTING, nestsTooDeeply } from '../../engine/json.ts';
import { parseOrRefuse, Refused } from '../../engine/refused.ts';
import type { Problem } from '../../protocol/commands.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { ToGuest, ToHost } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Credentials } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { type SocketHandler, sendJson } from '../http/sockets.ts';

/** Troubles that pass, so that a page should connect again. */
const PASSING = new Set(['shuttingDown', 'tooFast', 'roomFull', 'silent', 'internal']);

export const roomEnded = (): Refused => new Refused('noSuchRoom', 'The player who hosted this room has closed it.');

export interface Caller {
  socket: WebSocket;
  credentials: Credentials;
  address: string;
}

/** One socket at the relay: what a host's and a guest's have in common. */
export abstract class End<Incoming> implements SocketHandler {
  protected closed = false;
  protected unsubscribe?: () => void;

  constructor(
    protected readonly site: ServerContext,
    protected readonly code: string,
    protected readonly caller: Caller,
    private readonly schema: ZodType<Incoming>,
  ) {}

  /** Called every `BEAT_MS`. */
  abstract beat(): void;
  /** It may throw `Refused`, and the socket then stays open. */
  protected abstract take(message: Incoming): void;
  /** Tells the other end that this one has gone. */
  protected abstract leave(): void;

  receive(data: unknown): void {
    if (this.closed) return;
    try {
      if (nestsTooDeeply(data)) throw new Refused('tooDeep', `A message may nest ${MAX_NESTING} levels deep.`);
      this.take(parseOrRefuse(this.schema, data, 'badMessage', 'The message'));
    } catch (error) {
      const id = isRecord(data) && typeof data.id === 'string' && data.id;
      this.refuse(id ? id.slice(0, LIMITS.idLength) : undefined, error);
    }
  }

  refuse(id: string | undefined, error: unknown): void {
    this.send({ type: 'refused', id, problem: this.problemOf(error) });
  }

  dismiss(error: unknown): void {
    if (this.closed) return;
    const problem = this.problemOf(error);
    this.send({ type: 'closed', problem, retry: PASSING.has(problem.code) });
    this.close();
    this.caller.socket.close();
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.unsubscribe?.();
    this.leave();
  }

  protected send(message: ToHost | ToGuest): void {
    sendJson(this.caller.socket, message);
  }

  protected identify(token: string | undefined): Promise<Person | null> {
    const { socket, credentials } = this.caller;
    return this.site.socketAuth.identify(socket, this, token === undefined ? credentials : { bearer: token });
  }

  private problemOf(error: unknown): Problem {
    if (error instanceof Refused) return { code: error.code, message: error.message };
    this.site.log.error({ err: error, room: this.code }, 'the relay failed');
    return { code: 'internal', message: 'Something went wrong at the server.' };
  }
}
