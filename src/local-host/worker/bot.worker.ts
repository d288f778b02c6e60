import { botListener } from '../../room/bot-queue.ts';
import { importRules } from './rules.ts';

const listener = botListener(importRules, (answer) => postMessage(answer));
addEventListener('message', ({ data }) => listener(data));
