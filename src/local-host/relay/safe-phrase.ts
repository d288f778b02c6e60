import * as z from 'zod';
import { nestsTooDeeply } from '../../engine/json.ts';
import { type Phrase, TAGS } from '../../i18n/phrase.ts';

/** A message may repeat a parameter, so the text can grow with each level of nesting. */
const PHRASE_LIMITS = { depth: 12, length: 4_096 };

/** A host fills in names before it sends a phrase, so none may mention a seat. */
const phraseSchema: z.ZodType = z.lazy(() =>
  z.union([
    z.string(),
    z.array(phraseSchema),
    z.strictObject({ name: z.string() }),
    z.strictObject({
      id: z.string(),
      params: z.record(z.string(), z.union([z.number(), z.boolean(), phraseSchema])).optional(),
    }),
    z.strictObject({ list: z.array(phraseSchema), type: z.enum(['conjunction', 'disjunction', 'unit']).optional() }),
    z.strictObject({
      label: phraseSchema,
      icon: z.string().optional(),
      place: z.string().optional(),
      tag: z.enum(TAGS).optional(),
    }),
  ]),
);

/** Whether a phrase from an untrusted host is small and well formed, so that drawing it can neither throw nor hang. */
export function isSafePhrase(data: unknown): data is Phrase {
  const { depth, length } = PHRASE_LIMITS;
  return !nestsTooDeeply(data, depth) && JSON.stringify(data).length <= length && z.validate(phraseSchema, data);
}
