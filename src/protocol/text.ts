import * as z from 'zod';
import { parseOrRefuse, sentence } from '../engine/refused.ts';
import { msg } from '../i18n/messages.ts';
import { LIMITS } from './limits.ts';
import { isReserved, isVisible, withoutDirectionControls } from './names.ts';

const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

/** One line typed by a person, in any script. It is kept as typed, less the space around it. */
export function typedLine(kind: 'name' | 'message' | 'note' | 'reason', max: number): z.ZodString {
  const range = sentence(msg('typed.length', { kind, max }));
  return z
    .string(range)
    .trim()
    .refine((text) => VISIBLE.test(text) && [...text].length <= max, range)
    .refine((text) => !UNPRINTABLE.test(text), sentence(msg('typed.unprintable', { kind })));
}

/** A name to look up or sign in with. It may be older than the rules for new names. */
export const knownNameSchema = typedLine('name', LIMITS.nameLength);
export const nameSchema = z
  .string(sentence(msg('typed.length', { kind: 'name', max: LIMITS.nameLength })))
  .overwrite(withoutDirectionControls)
  .check(...(knownNameSchema.def.checks ?? []))
  .refine(isVisible, sentence(msg('typed.invisibleName')))
  .refine((name) => name.length > 2 * LIMITS.nameLength || !isReserved(name), sentence(msg('typed.reservedName')));
/** Throws `Refused` unless a name may be taken. */
export const parseName = (typed: unknown): string => parseOrRefuse(nameSchema, typed, 'badRequest', msg('input.name'));
export const chatTextSchema = typedLine('message', LIMITS.chatLength);
export const idSchema = z.string().min(1).max(LIMITS.idLength);
export const hex256Schema = z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 hexadecimal digits');
export const seatSchema = z.int().min(0).max(LIMITS.seats);
/** An id that the site made, on its way to the database. */
export const storedIdSchema = idSchema.regex(/^[\w-]+$/, 'expected an id');
