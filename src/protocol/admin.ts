import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { personSchema, statusSchema } from './scene.ts';
import { typedLine } from './text.ts';

/** Somebody as an admin sees them. `ban` is the reason. */
export const memberSchema = personSchema.extend({
  kind: z.enum(['guest', 'account', 'program', 'deleted']),
  ban: z.string().nullable(),
});
export type Member = z.infer<typeof memberSchema>;

export const reportSchema = z.object({
  id: z.string(),
  reporter: personSchema,
  author: memberSchema,
  /** Null for the lobby. */
  room: z.string().nullable(),
  text: z.string(),
  note: z.string(),
  at: z.number(),
});
export type Report = z.infer<typeof reportSchema>;

export const runningTableSchema = z.object({
  id: z.string(),
  room: z.string(),
  game: z.string(),
  status: statusSchema,
  at: z.number(),
  players: z.array(memberSchema),
});
export type RunningTable = z.infer<typeof runningTableSchema>;

export const banSchema = z.object({ reason: typedLine('reason', LIMITS.reasonLength) });
