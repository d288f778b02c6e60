import { messagesOf } from 'turnhall/sdk';
import type { Messages } from './generated/messages.ts';

export const msg = messagesOf<Messages>('catan');
