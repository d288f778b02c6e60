import type { Transport, TransportListener } from '../../client/transport.ts';
import { Refused } from '../../engine/refused.ts';
import type { Person } from '../../protocol/scene.ts';
import type { Errands, FromWorker, ToWorker } from './messages.ts';

const RECONNECT_MS = 1_000;

/** A `DeviceHost` at arm's length: in a worker, or for a test in the same thread. */
export type Spawn = (listener: { received(batch: FromWorker[]): void; failed(): void }) => {
  post(asked: ToWorker): void;
  end(): void;
};

interface Waiting {
  resolve(value: unknown): void;
  reject(refusal: Refused): void;
}

/** A page's way to the rooms on its device. The worker starts when first needed, and again if it fails. */
export class Device {
  private worker: ReturnType<Spawn> | null = null;
  private readonly lines = new Map<number, Omit<TransportListener, 'opened'>>();
  private readonly errands = new Map<number, Waiting>();
  private lastId = 0;

  constructor(private readonly spawn: Spawn) {}

  /** A refusal is thrown as `Refused`. */
  ask<Name extends keyof Errands>(name: Name, ...details: Parameters<Errands[Name]>): ReturnType<Errands[Name]> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.errands.set(id, { resolve, reject });
      this.post({ type: 'errand', id, name, details });
    }) as ReturnType<Errands[Name]>;
  }

  /** The host takes the page's word for who is speaking. */
  transport(code: string, person: Person | null): Transport {
    return (listener) => {
      let id = 0;
      let closed = false;
      const connect = (): void => {
        if (closed) return;
        id = ++this.lastId;
        this.lines.set(id, {
          received: (message) => listener.received(message),
          lost() {
            setTimeout(connect, RECONNECT_MS);
            listener.lost();
          },
        });
        this.post({ type: 'connect', id, code, person });
        listener.opened();
      };
      queueMicrotask(connect);
      return {
        send: (message) => {
          if (this.lines.has(id)) this.post({ type: 'message', id, message });
        },
        close: () => {
          closed = true;
          if (this.lines.delete(id)) this.post({ type: 'disconnect', id });
        },
      };
    };
  }

  /** Ends the worker. All that it confirmed is stored, and open connections come back with a new one. */
  restart(): void {
    this.worker?.end();
    this.worker = null;
    const problem = { code: 'workerFailed', message: 'The game could not be run on this device. Load the page again.' };
    for (const id of [...this.errands.keys()]) this.receive({ type: 'answer', id, problem });
    for (const id of [...this.lines.keys()]) this.receive({ type: 'disconnected', id });
  }

  private post(asked: ToWorker): void {
    this.worker ??= this.spawn({
      received: (batch) => {
        for (const said of batch) this.receive(said);
      },
      failed: () => this.restart(),
    });
    this.worker.post(asked);
  }

  private receive(said: FromWorker): void {
    const [line, errand] = [this.lines.get(said.id), this.errands.get(said.id)];
    if (said.type === 'message') line?.received(said.message);
    else if (said.type === 'disconnected') {
      this.lines.delete(said.id);
      line?.lost();
    } else {
      this.errands.delete(said.id);
      if (!said.problem) errand?.resolve(said.value);
      else errand?.reject(new Refused(said.problem.code, said.problem.message));
    }
  }
}
