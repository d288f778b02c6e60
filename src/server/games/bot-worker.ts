import { constants, getPriority, setPriority } from 'node:os';
import { answerBotRequest, type BotRequest } from '../../room/bot-request.ts';
import { importRules } from './library.ts';

// Bots get a lower priority than people's moves. Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

export default async function think({ folder, request }: { folder: string; request: BotRequest }): Promise<unknown> {
  return answerBotRequest(await importRules(folder), request);
}
