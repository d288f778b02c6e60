import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Fault, Request } from './worker.ts';

export const errorOf = ({ fault }: Fault): Error => Object.assign(new Error(fault.message), { code: fault.code });

/** One SQLite connection in a thread of its own. Once the thread has ended, every request fails as a lost connection. */
export class SqliteThread {
  ended = false;
  readonly exited: Promise<void>;
  private readonly worker: Worker;
  private readonly pending: { resolve(answer: never): void; reject(error: Error): void }[] = [];

  constructor(file: string, pragmas: string) {
    const script = createRequire(import.meta.url).resolve('#sqlite-worker');
    this.worker = new Worker(script, { workerData: { file, pragmas }, execArgv: [], name: 'sqlite' });
    this.worker.on('message', (answer: object) => {
      const asker = this.pending.shift();
      if ('fault' in answer) asker?.reject(errorOf(answer as Fault));
      else asker?.resolve(answer as never);
    });
    let cause: unknown;
    this.worker.on('error', (error) => {
      cause = error;
    });
    this.exited = new Promise((resolve) => {
      this.worker.once('exit', () => {
        this.ended = true;
        for (const { reject } of this.pending.splice(0)) reject(SqliteThread.lost(cause));
        resolve();
      });
    });
  }

  private static lost(cause?: unknown): Error {
    return Object.assign(new Error('The thread that holds the database has ended.', { cause }), { code: 'ECONNRESET' });
  }

  ask<Answer>(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.ended) throw SqliteThread.lost();
      this.worker.postMessage(request);
      this.pending.push({ resolve, reject });
    });
  }

  close(): Promise<void> {
    this.worker.postMessage(null);
    return this.exited;
  }
}
