import * as z from 'zod';
import { sentence } from '../engine/refused.ts';
import { LIMITS } from './limits.ts';
import { isReserved, isVisible, withoutDirectionControls } from './names.ts';

const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

/** One line typed by a person, in any script. It is kept as typed, less the space around it. */
export function typedLine(what: string, limit: number): z.ZodString {
  const range = `${what} needs 1 to ${limit} characters`;
  return z
    .string(range)
    .trim()
    .refine((text) => VISIBLE.test(text) && [...text].length <= limit, sentence(`${range}.`))
    .refine((text) => !UNPRINTABLE.test(text), sentence(`${what} cannot hold line breaks or control characters.`));
}

/** A name to look up or sign in with. It may be older than the rules for new names. */
export const knownNameSchema = typedLine('A name', LIMITS.nameLength);
export const nameSchema = z
  .string(`A name needs 1 to ${LIMITS.nameLength} characters`)
  .overwrite(withoutDirectionControls)
  .check(...(knownNameSchema.def.checks ?? []))
  .refine(isVisible, sentence('A name needs a character that can be seen.'))
  .refine(
    (name) => name.length > 2 * LIMITS.nameLength || !isReserved(name),
    sentence('That name could pass for a bot, a deleted player or the tag of another player. Choose another.'),
  );
export const chatTextSchema = typedLine('A message', LIMITS.chatLength);
export const idSchema = z.string().min(1).max(LIMITS.idLength);
export const hex256Schema = z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 hexadecimal digits');
export const seatSchema = z.int().min(0).max(LIMITS.seats);
/** An id that the site made, on its way to the database. */
export const storedIdSchema = idSchema.regex(/^[\w-]+$/, 'expected an id');
