import * as z from 'zod';
import { LIMITS } from './limits.ts';
import {
  decisionSchema,
  gameEventSchema,
  personSchema,
  resultSchema,
  statusSchema,
  tablePictureSchema,
} from './scene.ts';
import { settingsSchema } from './settings.ts';
import { idSchema, nameSchema, seatSchema } from './text.ts';

export const newGuestSchema = z.object({ name: nameSchema });

export const signedInSchema = z.object({ token: z.string(), person: personSchema });
export type SignedIn = z.infer<typeof signedInSchema>;

export const meSchema = z.object({ person: personSchema.nullable() });
export type Me = z.infer<typeof meSchema>;

export const openedTableSchema = z.object({ id: z.string(), room: z.string() });
export type OpenedTable = z.infer<typeof openedTableSchema>;

export const newForkSchema = settingsSchema
  .pick({ clock: true, pace: true, hints: true })
  .partial()
  .extend({
    match: z.unknown(),
    /** How many of the match's actions stand. The default is all of them. */
    at: z.int().min(0).optional(),
  });
export type NewFork = z.infer<typeof newForkSchema>;

export const actionRequestSchema = z.object({
  id: idSchema,
  action: z.unknown(),
  decision: z.string().max(LIMITS.messageBytes).optional(),
});

/** A table as its caller may know it. */
export const tableReportSchema = z.object({
  status: statusSchema,
  seat: seatSchema.nullable(),
  view: z.unknown(),
  /** The caller's own open decision, if any. */
  decisions: z.array(decisionSchema),
  /** Every open decision that the caller may know of. */
  waiting: z.array(decisionSchema),
  choices: z.unknown(),
  events: z.array(gameEventSchema),
  result: resultSchema.nullable(),
  room: z.string(),
  staged: z.boolean(),
  table: tablePictureSchema,
});
export type TableReport = z.infer<typeof tableReportSchema>;

/** One of the caller's unfinished tables. */
export const myTableSchema = z.object({
  id: z.string(),
  room: z.string(),
  game: z.string(),
  status: statusSchema,
  /** The people who are seated, and the bots in the other seats. */
  names: z.array(z.string()),
  bots: z.array(z.string()),
  myTurn: z.boolean(),
  /** Milliseconds until the caller's own clock runs out, if it is running. */
  timeLeft: z.number().nullable(),
  paused: z.boolean().optional(),
  /** A bot plays the caller's seat until they come back. */
  standIn: z.boolean().optional(),
  /** It cannot be loaded, and the caller may close it. */
  damaged: z.boolean().optional(),
});
export type MyTable = z.infer<typeof myTableSchema>;

/** A match of the caller's whose end they have not seen, or whose room has not begun another. */
export const finishedTableSchema = myTableSchema
  .pick({ id: true, room: true, game: true, names: true, bots: true })
  .extend({ finishedAt: z.number(), won: z.boolean(), seen: z.boolean(), movedOn: z.boolean() });
export type FinishedTable = z.infer<typeof finishedTableSchema>;

export const resultStateSchema = z.object({ state: z.enum(['seen', 'hidden']) });

export const siteSchema = z.object({
  /** The server's address on the home network, for links and QR codes made on a page at `localhost`. */
  address: z.string().nullable(),
});
export type SiteInfo = z.infer<typeof siteSchema>;
