import * as z from 'zod';
import { commandSchema, problemSchema, replySchema } from './commands.ts';
import type { Patch } from './patch.ts';
import { chatLineSchema, type GameEvent, gameEventSchema, sceneSchema } from './scene.ts';
import { idSchema } from './text.ts';

/** From a page or program to a room. The first on each connection is `hello`. */
export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    /** For callers that can send neither a cookie nor a header. */
    token: idSchema.optional(),
    /** A TV: it holds public information only, whoever is signed in. */
    display: z.boolean().optional(),
    /** How many events of which account the caller already has. */
    resume: z.object({ account: idSchema, events: z.int().min(0) }).optional(),
    /** Lets a long run of events come in several scenes, each asked for with `resume`. */
    paged: z.boolean().optional(),
    /** Asks for an action to be answered inside its update, which saves a message. */
    doneInUpdate: z.boolean().optional(),
    /** Asks for an undo as an update and, from a server's socket, for a move's update in binary. */
    compact: z.boolean().optional(),
  }),
  /** A resend with the same `id` has no second effect. `table` keeps a late one from reaching the next match. */
  z.object({ type: z.literal('command'), id: idSchema, table: idSchema.optional(), command: commandSchema }),
  z.object({ type: z.literal('ping') }),
]);
export type ClientMessage = z.input<typeof clientMessageSchema>;
export type Hello = Extract<ClientMessage, { type: 'hello' }>;

const eventsSchema = z.array(gameEventSchema) as z.ZodType<GameEvent[]>;

/** From a room to one viewer. `n` counts this connection's scenes and updates, from 0 at each scene. */
export const hostMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('scene'),
    scene: sceneSchema,
    /** Names one unbroken run of events. Another table, another seat or an undo begins another. */
    account: z.string(),
    /** `events` follow the first `eventsFrom` of the account. */
    eventsFrom: z.int().min(0),
    events: eventsSchema,
    /** For a `paged` hello: more events follow. Nothing else is sent until they have been asked for. */
    more: z.boolean().optional(),
    /** The number of events up to this player's last move, on whatever device, or null if they have made none. */
    movedAt: z.int().min(0).nullable(),
    chat: z.array(chatLineSchema),
    /** The host's time, against which deadlines are told. */
    now: z.number(),
  }),
  z.object({
    type: z.literal('update'),
    n: z.int(),
    patch: z.custom<Patch>().optional(),
    events: eventsSchema.optional(),
    chat: z.array(chatLineSchema).optional(),
    /** With `compact`, after an undo: the account's new name, and how many of its events stand. */
    rewind: z.object({ account: idSchema, events: z.int().min(0) }).optional(),
    /** With `doneInUpdate`: the id of this connection's own action that caused it. No `done` message then follows. */
    done: z.string().optional(),
  }),
  z.object({ type: z.literal('done'), id: z.string(), reply: replySchema.optional() }),
  /** Without an `id`, the message could not be read. */
  z.object({ type: z.literal('refused'), id: z.string().optional(), problem: problemSchema }),
  /** The last message. Trying again helps only if `retry` is set. */
  z.object({ type: z.literal('closed'), problem: problemSchema, retry: z.boolean() }),
  z.object({ type: z.literal('pong'), now: z.number() }),
]);
export type HostMessage = z.infer<typeof hostMessageSchema>;
export type Update = Extract<HostMessage, { type: 'update' }>;
