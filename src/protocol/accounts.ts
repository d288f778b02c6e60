import * as z from 'zod';
import { sentence } from '../engine/refused.ts';
import { msg } from '../i18n/messages.ts';
import { LIMITS } from './limits.ts';
import { personSchema } from './scene.ts';
import { knownNameSchema, nameSchema, storedIdSchema, typedLine } from './text.ts';

const { min, max } = LIMITS.passwordLength;
const passwordRange = sentence(msg('server.passwordLength', { min, max }));
const newPasswordSchema = z
  .string(passwordRange)
  .refine((text) => [...text].length >= min && [...text].length <= max, passwordRange);
/** Any text may be tried. One of the wrong length is simply wrong. */
const triedPasswordSchema = z.string();

export const registrationSchema = z.object({ name: nameSchema, password: newPasswordSchema });
export const signInSchema = z.object({ name: knownNameSchema, password: triedPasswordSchema });
export const passwordChangeSchema = z.object({ current: triedPasswordSchema, password: newPasswordSchema });
/** A guest has no password to give. With a name, no session is needed: a banned account cannot get one. */
export const deletionSchema = signInSchema.partial();

/** Whether the operator allows registration, and guests. */
export const signupPolicySchema = z.object({ registration: z.boolean(), guests: z.boolean() });
export type SignupPolicy = z.infer<typeof signupPolicySchema>;

/** The caller's account, if any. */
export const currentUserSchema = z.object({
  person: personSchema.nullable(),
  kind: z.enum(['visitor', 'guest', 'account', 'program']),
  admin: z.boolean(),
  /** The reason, if the caller is banned. */
  ban: z.string().nullable(),
  /** Those whose chat the caller does not want to see. */
  muted: z.array(personSchema),
  doors: signupPolicySchema,
  /** Set if a password would be refused, since it would cross the internet unencrypted. */
  needsHttps: z.boolean().optional(),
});
export type CurrentUser = z.infer<typeof currentUserSchema>;

export const newReportSchema = z.object({
  /** The room's code, or null for the lobby. */
  room: storedIdSchema.nullable(),
  line: storedIdSchema,
  note: typedLine('note', LIMITS.reasonLength).optional(),
});
export type NewReport = z.infer<typeof newReportSchema>;

export const doneSchema = z.object({});
