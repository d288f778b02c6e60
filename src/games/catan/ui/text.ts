import { richTranslatorOf, translatorOf } from 'turnhall/kit';
import type { Messages } from '../generated/messages.ts';

export const t = translatorOf<Messages>('catan');
export const rich = richTranslatorOf<Messages>('catan');
