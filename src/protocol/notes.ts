import * as z from 'zod';
import { sentence } from '../engine/refused.ts';
import { msg } from '../i18n/messages.ts';
import { LIMITS } from './limits.ts';

const max = LIMITS.noteLength;

export const noteSchema = z.object({
  text: z
    .string()
    .refine((text) => text.length <= max, sentence(msg('server.noteLength', { max })))
    .meta({ maxLength: max }),
});

/** With `base`, the text that it was made from, a save is refused if the note has changed since. */
export const noteRequestSchema = noteSchema.extend({ base: noteSchema.shape.text.optional() });
