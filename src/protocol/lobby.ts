import * as z from 'zod';
import { problemSchema } from './commands.ts';
import { pageOf } from './paging.ts';
import { chatLineSchema } from './scene.ts';
import { chatTextSchema, idSchema } from './text.ts';

/** Shown beside a guest's name, which others may share. */
const tag = z.string().optional();

/** Somebody at a table: a person, or a bot if `person` is null. */
export const seatedPlayerSchema = z.object({ person: z.string().nullable(), name: z.string(), tag });
export type SeatedPlayer = z.infer<typeof seatedPlayerSchema>;

export const listedTableSchema = z.object({
  id: z.string(),
  room: z.string(),
  game: z.string(),
  rated: z.boolean(),
  clock: z.enum(['none', 'live', 'days']),
  seats: z.int(),
  /** At a running table, these are seats that somebody gave up. */
  freeSeats: z.int(),
  sitters: z.array(seatedPlayerSchema),
  openedAt: z.number(),
});
export type ListedTable = z.infer<typeof listedTableSchema>;

export const damagedTableSchema = listedTableSchema.pick({ id: true, room: true, game: true, sitters: true });
export type DamagedTable = z.infer<typeof damagedTableSchema>;

/** One game's queue. Its times are in the site's time. */
export const queueSchema = z.object({
  game: z.string(),
  count: z.int(),
  /** Those who have waited longest. */
  waiting: z.array(z.object({ person: z.string(), name: z.string(), tag, rating: z.int(), since: z.number() })),
  /** When those who took the offer of bots start without the others. */
  botsAt: z.number().nullable(),
});
export type Queue = z.infer<typeof queueSchema>;

export const queueRequestSchema = z.object({
  game: idSchema,
  /** Takes the offer of bots in the empty seats, and so of an unrated match. */
  bots: z.boolean().default(false),
});

/** The caller's place in a queue. It has a `table` once they are matched. */
export const ticketSchema = z.object({
  game: z.string(),
  since: z.number(),
  bots: z.boolean(),
  /** Why the caller cannot be matched just now, if they are. They keep their place. */
  hold: problemSchema.optional(),
  table: z.object({ id: z.string(), room: z.string() }).nullable(),
});
export type Ticket = z.infer<typeof ticketSchema>;

export const ticketAnswerSchema = z.object({ ticket: ticketSchema.nullable() });
export type TicketAnswer = z.infer<typeof ticketAnswerSchema>;

export const lobbyLineRequestSchema = z.object({ text: chatTextSchema });

/** All of the lobby that is the same for everybody. */
export const lobbySchema = z.object({
  open: pageOf(listedTableSchema),
  playing: pageOf(listedTableSchema),
  queues: z.array(queueSchema),
  chat: z.array(chatLineSchema.extend({ tag })),
});
export type Lobby = z.infer<typeof lobbySchema>;

/** From the lobby's socket. The first `lobby` has every part, and each later one the parts that changed. */
export const lobbyMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('lobby'),
    parts: lobbySchema.extend(ticketAnswerSchema.shape).partial(),
    now: z.number(),
  }),
  z.object({ type: z.literal('refused'), problem: problemSchema }),
  z.object({ type: z.literal('closed'), problem: problemSchema, retry: z.boolean() }),
  z.object({ type: z.literal('pong') }),
]);
export type LobbyMessage = z.infer<typeof lobbyMessageSchema>;
