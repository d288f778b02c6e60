import { richTranslatorOf, translatorOf } from 'turnhall/kit';
import { type GameMessages, withFactionNames } from '../text.ts';

export const t = withFactionNames(translatorOf<GameMessages>('treachery'));
export const rich = withFactionNames(richTranslatorOf<GameMessages>('treachery'));
