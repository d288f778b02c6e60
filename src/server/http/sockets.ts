import type { WebSocket } from 'ws';
import { Refused, refusal } from '../../engine/refused.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { inBatches } from '../jobs/batches.ts';
import type { Scheduler } from '../jobs/scheduler.ts';
import { RATES, type RateLimits } from './rates.ts';

const HEARTBEAT_MS = 30_000;

/** A peer with this much unread, besides its largest message, is dropped. It gets a scene when it connects again. */
const BACKLOG_BYTES = 4 * 2 ** 20;
const largestMessages = new WeakMap<WebSocket, number>();

/** Handles the messages of one socket, as a room's session does. */
export interface SocketHandler {
  receive(data: unknown): void;
  refuse(id: undefined, refusal: Refused): void;
  /** Says why, and ends the connection. */
  dismiss(refusal: unknown): void;
  close(): void;
}

export function sendFrame(socket: WebSocket, data: Buffer | string, binary: boolean): void {
  const unread = socket.bufferedAmount;
  if (unread > BACKLOG_BYTES && unread > BACKLOG_BYTES + (largestMessages.get(socket) ?? 0)) {
    socket.terminate();
    return;
  }
  if (data.length > LIMITS.eventsPageLength)
    largestMessages.set(socket, Math.max(Buffer.byteLength(data), largestMessages.get(socket) ?? 0));
  socket.send(data, { binary });
}

export function sendJson(socket: WebSocket, message: unknown): void {
  sendFrame(socket, JSON.stringify(message), false);
}

/** The open sockets. It reads their JSON, and drops those that are dead or that flood. */
export class Sockets {
  private readonly open = new Map<WebSocket, { handler: SocketHandler; answered: boolean }>();
  private opened = 0;

  constructor(private readonly context: { scheduler: Scheduler; rates: RateLimits }) {
    context.scheduler.every(HEARTBEAT_MS, () => this.dropSilent());
  }

  get size(): number {
    return this.open.size;
  }

  register(socket: WebSocket, handler: SocketHandler, maxBytes: number = LIMITS.messageBytes): void {
    const state = { handler, answered: true };
    const key = String(this.opened++);
    this.open.set(socket, state);
    socket.on('pong', () => {
      state.answered = true;
    });
    socket.on('close', () => {
      this.open.delete(socket);
      handler.close();
    });
    socket.on('message', (bytes: Buffer) => {
      try {
        this.context.rates.spend(RATES.messagesOfSocket, key);
      } catch (error) {
        handler.dismiss(error);
        socket.terminate();
        return;
      }
      const message = readJson(bytes, maxBytes);
      if (message instanceof Refused) handler.refuse(undefined, message);
      else handler.receive(message);
    });
  }

  dismissAll(reason: Refused): void {
    for (const { handler } of this.open.values()) handler.dismiss(reason);
  }

  terminateAll(): void {
    for (const socket of this.open.keys()) socket.terminate();
  }

  private async dropSilent(): Promise<void> {
    for await (const part of inBatches([...this.open])) {
      for (const [socket, state] of part) {
        if (state.answered) socket.ping();
        else socket.terminate();
        state.answered = false;
      }
    }
  }
}

function readJson(bytes: Buffer, maxBytes: number): unknown {
  if (bytes.length > maxBytes) return refusal(413, 'tooLarge.message', { kilobytes: maxBytes / 1024 });
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return refusal(400, 'notJson.message');
  }
}
