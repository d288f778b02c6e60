import type { ZodType } from 'zod';
import { isRecord, MAX_NESTING, nestsTooDeeply } from '../../engine/json.ts';
import { parseOrRefuse, Refused, refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { Problem } from '../../protocol/commands.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { ToGuest, ToHost } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import type { SocketConnection } from '../auth/socket-auth.ts';
import type { ServerContext } from '../context.ts';
import { type SocketHandler, sendJson } from '../http/sockets.ts';

/** After these a page should connect again. */
const RETRYABLE = new Set(['shuttingDown', 'tooFast', 'roomFull', 'silent', 'internal']);

export const roomEnded = (): Refused => refusal(404, 'noSuchRoom.closedByHost');

/** One socket at the relay: what a host's and a guest's have in common. */
export abstract class RelaySocket<Incoming> implements SocketHandler {
  protected closed = false;
  protected unsubscribe?: () => void;

  constructor(
    protected readonly context: ServerContext,
    protected readonly code: string,
    protected readonly connection: SocketConnection,
    private readonly schema: ZodType<Incoming>,
  ) {}

  /** Called every `BEAT_MS`. */
  abstract beat(): void;
  /** It may throw `Refused`, and the socket then stays open. */
  protected abstract handle(message: Incoming): void;
  /** Tells the other side's socket that this one has gone. */
  protected abstract leave(): void;

  receive(data: unknown): void {
    if (this.closed) return;
    try {
      if (nestsTooDeeply(data)) throw refusal(400, 'tooDeep.roomMessage', { max: MAX_NESTING });
      this.handle(parseOrRefuse(this.schema, data, 'badMessage', msg('input.message')));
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
    this.send({ type: 'closed', problem, retry: RETRYABLE.has(problem.code) });
    this.close();
    this.connection.socket.close();
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.unsubscribe?.();
    this.leave();
  }

  protected send(message: ToHost | ToGuest): void {
    sendJson(this.connection.socket, message);
  }

  protected identify(token: string | undefined): Promise<Person | null> {
    return this.context.socketAuth.identify(this.connection, this, token);
  }

  private problemOf(error: unknown): Problem {
    const expected = error instanceof Refused;
    if (!expected) this.context.log.error({ err: error, room: this.code }, 'the relay failed');
    return (expected ? error : refusal(500, 'internal.relay')).toProblem(this.connection.language);
  }
}
