import { richTranslatorOf, translatorOf } from 'turnhall/kit';
import type { Messages } from '../generated/messages.ts';

export const t = translatorOf<Messages>('chance-quest');
export const rich = richTranslatorOf<Messages>('chance-quest');
