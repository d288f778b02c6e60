import { isRecord, MAX_NESTING, nestsTooDeeply } from '../engine/json.ts';
import { parseOrRefuse, Refused, refusal } from '../engine/refused.ts';
import { msg } from '../i18n/messages.ts';
import type { Problem } from '../protocol/commands.ts';
import { LIMITS } from '../protocol/limits.ts';
import { clientMessageSchema, type Hello, type HostMessage } from '../protocol/messages.ts';
import type { Person } from '../protocol/scene.ts';
import type { Host } from './host.ts';
import type { CommandRequest, Room } from './room.ts';
import type { Subscriber } from './sync/subscribers.ts';

/** The client at the other end of a connection. */
export interface Peer {
  /** The language of the `message` in a refusal. */
  readonly language?: string;
  /** With `compact`, the peer has asked for the shortest form that the transport has. */
  send(message: HostMessage, compact?: boolean): void;
  close(): void;
  /** Who it is, by the connection's own credentials or the token in its hello. It may throw `Refused`. */
  identify(token: string | undefined): Promise<Person | null>;
  /** Throws `Refused` if the peer may not ask for this room just now. */
  vetHello?(hello: Hello): Promise<void>;
  /** Throws `Refused` if the peer may not send this just now. */
  vet?(person: Person, request: CommandRequest): void;
}

/** Temporary faults, after which a client should connect again. */
const RETRYABLE = new Set(['storageFailed', 'shuttingDown', 'roomFull', 'internal']);

/** Runs the room protocol with one peer, over any transport. */
export class Session {
  private entered: Promise<{ room: Room; subscriber: Subscriber }> | null = null;
  private closed = false;
  /** The ids of this peer's actions that are still to be answered. */
  private readonly acting = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly code: string,
    private readonly peer: Peer,
  ) {}

  /** Takes any parsed JSON. What does not fit the protocol is refused, and the connection stays open. */
  receive(data: unknown): void {
    if (this.closed) return;
    try {
      if (nestsTooDeeply(data)) throw refusal(400, 'tooDeep.roomMessage', { max: MAX_NESTING });
      const message = parseOrRefuse(clientMessageSchema, data, 'badMessage', msg('input.message'));
      if (message.type === 'ping') this.peer.send({ type: 'pong', now: this.host.services.clock.now() });
      else if (message.type === 'hello') this.greet(message).catch((error: unknown) => this.dismiss(error));
      else this.run(message).catch((error: unknown) => this.refuse(message.id, error));
    } catch (error) {
      this.refuse(isRecord(data) && typeof data.id === 'string' ? data.id.slice(0, LIMITS.idLength) : undefined, error);
    }
  }

  refuse(id: string | undefined, error: unknown): void {
    this.peer.send({ type: 'refused', id, problem: this.problemOf(error) });
  }

  /** Says why, and ends the connection. */
  dismiss(error: unknown): void {
    if (this.closed) return;
    const problem = this.problemOf(error);
    this.peer.send({ type: 'closed', problem, retry: RETRYABLE.has(problem.code) });
    this.close();
    this.peer.close();
  }

  /** To be called when the connection has ended. */
  close(): void {
    this.closed = true;
    this.entered?.then(
      ({ room, subscriber }) => room.release(subscriber),
      () => undefined,
    );
  }

  private async greet(hello: Hello): Promise<void> {
    this.entered ??= this.enter(hello);
    const { room, subscriber } = await this.entered;
    await room.admit(subscriber, hello.resume);
    if (this.closed) room.release(subscriber);
  }

  private async enter(hello: Hello): Promise<{ room: Room; subscriber: Subscriber }> {
    await this.peer.vetHello?.(hello);
    const { token, display, paged = false, compact = false, doneInUpdate } = hello;
    const person = display ? null : await this.peer.identify(token);
    const subscriber: Subscriber = {
      person,
      paged,
      compact,
      send: (message, cause) => {
        const own = doneInUpdate && cause && cause[0] === person?.id && this.acting.delete(cause[1]);
        if (own && message.type === 'update') message.done = cause[1];
        if (!this.closed) this.peer.send(message, compact);
      },
      dismiss: (reason) => this.dismiss(reason),
    };
    return { room: await this.host.room(this.code), subscriber };
  }

  private async run(request: CommandRequest & { id: string }): Promise<void> {
    if (!this.entered) throw refusal(422, 'noHello');
    const { room, subscriber } = await this.entered;
    if (!subscriber.person) throw refusal(401, 'unknownCaller.room');
    this.peer.vet?.(subscriber.person, request);
    const acts = request.command.type === 'act' && !this.acting.has(request.id);
    if (acts) this.acting.add(request.id);
    const reply = await room.run(subscriber.person, request).catch((error: unknown) => {
      if (acts) this.acting.delete(request.id);
      throw error;
    });
    if (acts && !this.acting.delete(request.id)) return;
    this.peer.send({ type: 'done', id: request.id, reply: Object.keys(reply).length > 0 ? reply : undefined });
  }

  private problemOf(error: unknown): Problem {
    if (error instanceof Refused) return error.toProblem(this.peer.language);
    this.host.services.report(error, { room: this.code });
    return refusal(500, 'internal.host').toProblem(this.peer.language);
  }
}
