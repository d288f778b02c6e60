import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { BotQueue } from '../../room/bot-queue.ts';
import type { Services } from '../../room/services.ts';
import type { BotWorkerData } from './bot-worker.ts';
import type { Library } from './library.ts';

const IDLE_WORKER_MS = 60_000;

export interface BotRunner {
  think: Services['think'];
  close(): Promise<void>;
}

/**
 * Bots think in worker threads. A thought cannot be interrupted, so each priority has threads of its own, and the
 * operating system prefers the more urgent ones.
 */
export function botPool(
  workerFile: string,
  library: Library,
  report: (error: unknown) => void,
  overrunMs?: number,
): BotRunner {
  const folders = Object.fromEntries(library.entries.map(({ manifest, folder }) => [manifest.id, folder]));
  const spareCores = Math.max(1, availableParallelism() - 1);

  function queueOf(maxWorkers: number, niceness: number): BotQueue {
    return new BotQueue({
      maxWorkers,
      report,
      overrunMs,
      idleMs: IDLE_WORKER_MS,
      start({ answered, died }) {
        const workerData: BotWorkerData = { folders, niceness };
        return new Worker(workerFile, { workerData, name: 'bot' })
          .on('message', answered)
          .on('error', died)
          .on('exit', () => died(new Error('The bot’s thread has ended.')));
      },
    });
  }

  const queues = {
    person: queueOf(spareCores, 5),
    hint: queueOf(Math.ceil(spareCores / 4), 9),
    botsAlone: queueOf(Math.ceil(spareCores / 2), 13),
  };
  return {
    think: (request, urgency) => queues[urgency?.priority ?? 'person'].think(request, urgency),
    close: async () => void (await Promise.all(Object.values(queues).map((queue) => queue.close()))),
  };
}
