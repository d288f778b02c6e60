import { type BotRequest, OVERRUN_MS } from '../../room/bot-request.ts';
import type { Services } from '../../room/services.ts';
import type { BotAnswer } from './bot.worker.ts';

/** The first answer also waits for the game to be fetched and compiled. */
const LOADING_MS = 20_000;

/** Bots think one at a time in a worker of their own, which is replaced if one overruns. */
export function botRunner(): Services['think'] {
  let worker: Worker | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  const think = (request: BotRequest): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const giveUp = (): void => {
        clearTimeout(overrun);
        worker?.terminate();
        worker = null;
        reject(new Error('The bot did not answer.'));
      };
      const overrun = setTimeout(giveUp, worker ? OVERRUN_MS : LOADING_MS);
      worker ??= new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp();
      };
      worker.onmessage = ({ data }: MessageEvent<BotAnswer>) => {
        clearTimeout(overrun);
        if ('fault' in data) reject(new Error(data.fault));
        else resolve(data.action);
      };
      worker.postMessage(request);
    });

  return (request) => {
    const answer = queue.then(() => think(request));
    queue = answer.catch(() => undefined);
    return answer;
  };
}
