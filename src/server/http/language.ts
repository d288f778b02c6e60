import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { LOADERS } from '../../i18n/generated/loaders.ts';
import { chooseLanguage } from '../../i18n/languages.ts';
import { addCatalogue, type Catalogue } from '../../i18n/translate.ts';

export async function loadLanguages(): Promise<void> {
  for (const [language, load] of Object.entries(LOADERS)) addCatalogue(language, (await load()).default as Catalogue);
}

/** By `Accept-Language`, and English without it. */
export function languageOf({ headers }: FastifyRequest): string {
  return chooseLanguage(new Negotiator({ headers }).languages());
}
