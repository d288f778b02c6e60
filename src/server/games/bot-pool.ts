import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { type BotRequest, OVERRUN_MS } from '../../room/bot-request.ts';
import type { Library } from './library.ts';

const IDLE_WORKER_MS = 60_000;

export interface BotRunner {
  think(request: BotRequest): Promise<unknown>;
  close(): Promise<void>;
}

/** Bots think in worker threads, which start on demand. The thread of one that overruns is ended. */
export function botPool(
  workerFile: string,
  library: Library,
  report: (error: unknown) => void,
  overrunMs = OVERRUN_MS,
): BotRunner {
  const maxThreads = Math.max(1, availableParallelism() - 1);
  const pool = new Tinypool({ filename: workerFile, minThreads: 0, maxThreads, idleTimeout: IDLE_WORKER_MS });
  // A worker may die between requests, and an unhandled error event would end the server.
  pool.on('error', report);
  // Requests wait here and not in the pool, so that a bot's time does not run while others think.
  const waiting: (() => void)[] = [];
  let thinking = 0;

  return {
    async think(request) {
      if (thinking < maxThreads) thinking++;
      else await new Promise<void>((resolve) => waiting.push(resolve));
      const overrun = new AbortController();
      const timer = setTimeout(() => overrun.abort(), overrunMs);
      try {
        return await pool.run({ folder: library.entry(request.game).folder, request }, { signal: overrun.signal });
      } finally {
        clearTimeout(timer);
        const next = waiting.shift();
        if (next) next();
        else thinking--;
      }
    },
    close() {
      waiting.length = 0;
      return pool.destroy();
    },
  };
}
