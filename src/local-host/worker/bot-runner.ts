import { BotQueue } from '../../room/bot-queue.ts';
import type { Services } from '../../room/services.ts';

/** Bots think one at a time in a worker of their own. It is kept, since a page that is offline may not get another. */
export function botRunner(): Services['think'] {
  const queue = new BotQueue({
    maxWorkers: 1,
    start({ answered, died }) {
      const worker = new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => answered(data);
      worker.onerror = (event) => {
        event.preventDefault();
        died(new Error('The bot did not answer.'));
      };
      return worker;
    },
  });
  return (request, urgency) => queue.think(request, urgency);
}
