import type { ClientMessage, HostMessage } from '../protocol/messages.ts';

export interface TransportListener<Incoming = HostMessage> {
  /** Called on every connection, the first and each later one. */
  opened(): void;
  received(message: Incoming): void;
  lost(): void;
}

export interface Channel<Outgoing = ClientMessage> {
  /** Dropped unless the connection is open. */
  send(message: Outgoing): void;
  close(): void;
}

/** A connection to a room's host, wherever that runs. It reconnects by itself, and calls no listener before it returns. */
export type Transport<Incoming = HostMessage, Outgoing = ClientMessage> = (
  listener: TransportListener<Incoming>,
) => Channel<Outgoing>;
