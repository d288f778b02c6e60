import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { botListener } from '../../room/bot-queue.ts';
import { importRules } from './library.ts';

export interface BotWorkerData {
  /** Where each game's built files are. */
  folders: Record<string, string>;
  /** How far below the main thread this one runs. */
  niceness: number;
}

const LOWEST_PRIORITY = 19;
const { folders, niceness }: BotWorkerData = workerData;

// Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + niceness, LOWEST_PRIORITY));

parentPort?.on(
  'message',
  botListener(
    (game) => importRules(folders[game]),
    (answer) => parentPort?.postMessage(answer),
  ),
);
