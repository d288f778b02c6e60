import { answerBotRequest, type BotRequest } from '../../room/bot-request.ts';
import { importRules } from './rules.ts';

export type BotAnswer = { action: unknown } | { fault: string };

async function answer(request: BotRequest): Promise<BotAnswer> {
  try {
    const game = await importRules(request.game);
    return { action: answerBotRequest(game, request) };
  } catch (error) {
    return { fault: String(error) };
  }
}

addEventListener('message', async ({ data }) => postMessage(await answer(data)));
