import { answerBotRequest, type BotRequest } from '../../table/bot-request.ts';
import { importRules } from './library.ts';

export default async function think({ folder, request }: { folder: string; request: BotRequest }): Promise<unknown> {
  return answerBotRequest(await importRules(folder), request);
}
