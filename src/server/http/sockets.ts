import type { WebSocket } from 'ws';
import { Refused } from '../../engine/refused.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { ServerContext } from '../context.ts';
import { inParts } from '../jobs/in-parts.ts';
import { RATES } from './rates.ts';

const HEARTBEAT_MS = 30_000;

/** A peer with this much unread, besides its largest message, is dropped. It gets a scene when it connects again. */
const BACKLOG_BYTES = 4 * 2 ** 20;
const largestMessages = new WeakMap<WebSocket, number>();

/** Whatever speaks over a socket, such as a room's session. */
export interface SocketHandler {
  receive(data: unknown): void;
  refuse(id: undefined, refusal: Refused): void;
  /** Says why, and ends the connection. */
  dismiss(refusal: unknown): void;
  close(): void;
}

export function sendJson(socket: WebSocket, message: unknown): void {
  const allowed = BACKLOG_BYTES + (largestMessages.get(socket) ?? 0);
  if (socket.bufferedAmount > allowed) {
    socket.terminate();
    return;
  }
  const text = JSON.stringify(message);
  if (text.length > LIMITS.eventsPageLength)
    largestMessages.set(socket, Math.max(Buffer.byteLength(text), allowed - BACKLOG_BYTES));
  socket.send(text);
}

/** The open sockets. It reads their JSON, and drops those that are dead or that flood. */
export class Sockets {
  private readonly open = new Map<WebSocket, { speaker: SocketHandler; answered: boolean }>();
  private opened = 0;

  constructor(private readonly site: Pick<ServerContext, 'scheduler' | 'rates'>) {
    site.scheduler.every(HEARTBEAT_MS, () => this.dropSilent());
  }

  get size(): number {
    return this.open.size;
  }

  register(socket: WebSocket, speaker: SocketHandler, maxBytes: number = LIMITS.messageBytes): void {
    const held = { speaker, answered: true };
    const key = String(this.opened++);
    this.open.set(socket, held);
    // The plugin's own listener would keep the whole HTTP request for as long as the socket lasts.
    socket.removeAllListeners('error').on('error', () => socket.close());
    socket.on('pong', () => {
      held.answered = true;
    });
    socket.on('close', () => {
      this.open.delete(socket);
      speaker.close();
    });
    socket.on('message', (bytes: Buffer) => {
      try {
        this.site.rates.spend(RATES.messagesOfSocket, key);
      } catch (refusal) {
        speaker.dismiss(refusal);
        socket.terminate();
        return;
      }
      const message = readJson(bytes, maxBytes);
      if (message instanceof Refused) speaker.refuse(undefined, message);
      else speaker.receive(message);
    });
  }

  dismissAll(refusal: Refused): void {
    for (const { speaker } of this.open.values()) speaker.dismiss(refusal);
  }

  terminateAll(): void {
    for (const socket of this.open.keys()) socket.terminate();
  }

  private async dropSilent(): Promise<void> {
    for await (const part of inParts([...this.open])) {
      for (const [socket, held] of part) {
        if (held.answered) socket.ping();
        else socket.terminate();
        held.answered = false;
      }
    }
  }
}

function readJson(bytes: Buffer, maxBytes: number): unknown {
  if (bytes.length > maxBytes)
    return new Refused('tooLarge', `The message is too large: the limit is ${maxBytes / 1024} KB.`);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return new Refused('notJson', 'The message is not JSON.');
  }
}
