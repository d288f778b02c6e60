import type { Transport } from '../client/transport.ts';
import { Refused, refusal } from '../engine/refused.ts';
import type { Person } from '../protocol/scene.ts';
import type { RelayStatus } from './relay/relay-link.ts';
import type { FromWorker, ToWorker, WorkerRpc } from './worker/rpc.ts';

const RECONNECT_MS = 1_000;

/** Starts a `DeviceHost`: in a worker, or for a test in the same thread. */
export type SpawnWorker = (listener: { received(batch: FromWorker[]): void; failed(): void }) => {
  post(request: ToWorker): void;
  end(): void;
};

/** A page's client for the rooms on its device. The worker starts when first needed, and again if it fails. */
export class Device {
  private worker: ReturnType<SpawnWorker> | null = null;
  private readonly listeners = new Map<number, (event: FromWorker) => void>();
  private lastId = 0;

  constructor(private readonly spawn: SpawnWorker) {}

  /** A refusal is thrown as `Refused`. */
  ask<Name extends keyof WorkerRpc>(name: Name, ...args: Parameters<WorkerRpc[Name]>): ReturnType<WorkerRpc[Name]> {
    const id = ++this.lastId;
    return new Promise<unknown>((resolve, reject) => {
      this.listeners.set(id, (event) => {
        this.listeners.delete(id);
        if (event.type !== 'answer') reject(refusal(500, 'workerFailed'));
        else if (event.problem) reject(Refused.from(event.problem));
        else resolve(event.value);
      });
      this.post({ type: 'call', id, name, args });
    }) as ReturnType<WorkerRpc[Name]>;
  }

  /** The worker trusts its own page, so `person` is not authenticated. */
  transport(code: string, person: Person | null): Transport {
    return (listener) => {
      const channel = this.keepOpen(
        (id) => {
          this.post({ type: 'connect', id, code, person });
          listener.opened();
        },
        (event) => (event.type === 'message' ? listener.received(event.message) : listener.lost()),
      );
      return { send: (message) => channel.post((id) => ({ type: 'message', id, message })), close: channel.close };
    };
  }

  /** Opens a room to guests, through the server's relay. Returns a function that closes it again. */
  uplink(code: string, onStatus: (status: RelayStatus) => void): () => void {
    return this.keepOpen(
      (id) => this.post({ type: 'uplink', id, code }),
      (event) => onStatus(event.type === 'status' ? event.status : { state: 'lost' }),
    ).close;
  }

  /** Ends the worker. All that it confirmed is stored, and open connections come back with a new one. */
  restart(): void {
    this.worker?.end();
    this.worker = null;
    for (const [id, handle] of [...this.listeners]) handle({ type: 'disconnected', id });
  }

  /** Calls `open` with a new id now, and again whenever the worker has disconnected the last one. */
  private keepOpen(
    open: (id: number) => void,
    handle: (event: FromWorker) => void,
  ): { post(request: (id: number) => ToWorker): void; close(): void } {
    let id = 0;
    let closed = false;
    const connect = (): void => {
      if (closed) return;
      id = ++this.lastId;
      this.listeners.set(id, (event) => {
        if (event.type === 'disconnected') {
          this.listeners.delete(id);
          setTimeout(connect, RECONNECT_MS);
        }
        handle(event);
      });
      open(id);
    };
    queueMicrotask(connect);
    return {
      post: (request) => {
        if (this.listeners.has(id)) this.post(request(id));
      },
      close: () => {
        closed = true;
        if (this.listeners.delete(id)) this.post({ type: 'disconnect', id });
      },
    };
  }

  private post(request: ToWorker): void {
    this.worker ??= this.spawn({
      received: (batch) => {
        for (const event of batch) this.listeners.get(event.id)?.(event);
      },
      failed: () => this.restart(),
    });
    this.worker.post(request);
  }
}
