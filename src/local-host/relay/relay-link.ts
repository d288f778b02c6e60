import type { Channel, Transport } from '../../client/transport.ts';
import type { Problem } from '../../protocol/commands.ts';
import type { HostMessage } from '../../protocol/messages.ts';
import type { FromHost, HostedSummary, ToHost } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import { Outbox } from './outbox.ts';

/** Whether guests can reach a hosted room. What is `lost` comes back by itself, and what is `refused` does not. */
export type RelayStatus = { state: 'open' | 'lost' } | { state: 'refused'; problem: Problem };

/** Connects to the relay as the host of the room with this code. */
export type RelayConnector = (relayCode: string) => Transport<ToHost, FromHost>;

/** The guest's side of one connection to a room. */
export interface RelayGuest {
  person: Person | null;
  send(message: HostMessage): void;
  hangUp(): void;
}

/** The host's side of that connection. */
export interface HostedConnection {
  receive?(message: unknown): void;
  close(): void;
}

/** A hosting page's one socket to the relay, which carries each guest's connection, a `line`. */
export class RelayLink {
  private readonly socket: Channel<FromHost>;
  private readonly outbox = new Outbox((pieces) => this.socket.send({ type: 'deliver', pieces }));
  private readonly guests = new Map<string, HostedConnection>();
  private closed = false;
  private summary: HostedSummary | null = null;

  constructor(
    transport: Transport<ToHost, FromHost>,
    private readonly serve: (guest: RelayGuest) => HostedConnection,
    private readonly onStatus: (status: RelayStatus) => void,
  ) {
    this.socket = transport({
      opened: () => this.socket.send({ type: 'hello' }),
      received: (message) => this.receive(message),
      lost: () => {
        this.releaseAll();
        if (!this.closed) onStatus({ state: 'lost' });
      },
    });
  }

  /** Tells the relay what guests' lists of games should say, if that has changed. */
  describe(summary: HostedSummary): void {
    if (JSON.stringify(summary) === JSON.stringify(this.summary)) return;
    this.summary = summary;
    this.socket.send({ type: 'summary', summary });
  }

  close(): void {
    this.closed = true;
    this.releaseAll();
    this.socket.close();
  }

  private receive(message: ToHost): void {
    if (this.closed) return;
    if (message.type === 'hosting') {
      if (this.summary) this.socket.send({ type: 'summary', summary: this.summary });
      this.onStatus({ state: 'open' });
    } else if (message.type === 'beat') this.socket.send({ type: 'ping' });
    else if (message.type === 'joined') this.admit(message.line, message.person);
    else if (message.type === 'said') this.guests.get(message.line)?.receive?.(message.message);
    else if (message.type === 'left') {
      this.release(message.line);
      this.outbox.forget(message.line);
    } else if (message.type === 'closed' && !message.retry) {
      this.close();
      this.onStatus({ state: 'refused', problem: message.problem });
    }
  }

  private admit(line: string, person: Person | null): void {
    const hangUp = (): void => {
      if (this.release(line)) this.outbox.hangUp(line);
    };
    const send = (message: HostMessage): void => {
      if (this.guests.has(line) && !this.outbox.add(line, JSON.stringify(message))) hangUp();
    };
    this.guests.set(line, this.serve({ person, send, hangUp }));
  }

  private release(line: string): boolean {
    this.guests.get(line)?.close();
    return this.guests.delete(line);
  }

  private releaseAll(): void {
    for (const line of this.guests.keys()) this.release(line);
    this.outbox.clear();
  }
}
