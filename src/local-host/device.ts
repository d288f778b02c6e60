import type { Transport } from '../client/transport.ts';
import { Refused, refusal } from '../engine/refused.ts';
import type { Person } from '../protocol/scene.ts';
import type { RelayStatus } from './relay/relay-link.ts';
import type { FromWorker, ToWorker, WorkerRpc } from './worker/rpc.ts';

const RECONNECT_MS = 1_000;

/** A `DeviceHost` at arm's length: in a worker, or for a test in the same thread. */
export type SpawnWorker = (listener: { received(batch: FromWorker[]): void; failed(): void }) => {
  post(asked: ToWorker): void;
  end(): void;
};

/** A page's way to the rooms on its device. The worker starts when first needed, and again if it fails. */
export class Device {
  private worker: ReturnType<SpawnWorker> | null = null;
  private readonly listeners = new Map<number, (said: FromWorker) => void>();
  private lastId = 0;

  constructor(private readonly spawn: SpawnWorker) {}

  /** A refusal is thrown as `Refused`. */
  ask<Name extends keyof WorkerRpc>(name: Name, ...details: Parameters<WorkerRpc[Name]>): ReturnType<WorkerRpc[Name]> {
    const id = ++this.lastId;
    return new Promise<unknown>((resolve, reject) => {
      this.listeners.set(id, (said) => {
        this.listeners.delete(id);
        if (said.type !== 'answer') reject(refusal(500, 'workerFailed'));
        else if (said.problem) reject(Refused.from(said.problem));
        else resolve(said.value);
      });
      this.post({ type: 'errand', id, name, details });
    }) as ReturnType<WorkerRpc[Name]>;
  }

  /** The host takes the page's word for who is speaking. */
  transport(code: string, person: Person | null): Transport {
    return (listener) => {
      const line = this.keepOpen(
        (id) => {
          this.post({ type: 'connect', id, code, person });
          listener.opened();
        },
        (said) => (said.type === 'message' ? listener.received(said.message) : listener.lost()),
      );
      return { send: (message) => line.post((id) => ({ type: 'message', id, message })), close: line.close };
    };
  }

  /** Opens a room to guests, through the server's relay. Returns the way to stop. */
  uplink(code: string, onReach: (reach: RelayStatus) => void): () => void {
    return this.keepOpen(
      (id) => this.post({ type: 'uplink', id, code }),
      (said) => onReach(said.type === 'reach' ? said.reach : { state: 'lost' }),
    ).close;
  }

  /** Ends the worker. All that it confirmed is stored, and open connections come back with a new one. */
  restart(): void {
    this.worker?.end();
    this.worker = null;
    for (const [id, hear] of [...this.listeners]) hear({ type: 'disconnected', id });
  }

  /** Calls `open` with a new id now, and again whenever the worker has let the last one go. */
  private keepOpen(
    open: (id: number) => void,
    hear: (said: FromWorker) => void,
  ): { post(asked: (id: number) => ToWorker): void; close(): void } {
    let id = 0;
    let closed = false;
    const connect = (): void => {
      if (closed) return;
      id = ++this.lastId;
      this.listeners.set(id, (said) => {
        if (said.type === 'disconnected') {
          this.listeners.delete(id);
          setTimeout(connect, RECONNECT_MS);
        }
        hear(said);
      });
      open(id);
    };
    queueMicrotask(connect);
    return {
      post: (asked) => {
        if (this.listeners.has(id)) this.post(asked(id));
      },
      close: () => {
        closed = true;
        if (this.listeners.delete(id)) this.post({ type: 'disconnect', id });
      },
    };
  }

  private post(asked: ToWorker): void {
    this.worker ??= this.spawn({
      received: (batch) => {
        for (const said of batch) this.listeners.get(said.id)?.(said);
      },
      failed: () => this.restart(),
    });
    this.worker.post(asked);
  }
}
