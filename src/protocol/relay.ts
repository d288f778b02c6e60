// The relay's messages to a hosting page and to its guests. A guest sends it the same messages as any room.
import * as z from 'zod';
import type { Problem } from './commands.ts';
import { LIMITS } from './limits.ts';
import type { ClientMessage } from './messages.ts';
import { type Person, statusSchema } from './scene.ts';
import { idSchema, nameSchema, storedIdSchema } from './text.ts';

export const RELAY_LIMITS = {
  /** Connections to one room. Its players may pass this, but not `linesOfPerson`. */
  guests: 50,
  linesOfPerson: 8,
  /** The characters in one piece of a host's message, and in a whole one. */
  pieceLength: 64 * 1024,
  messageLength: 4 * 2 ** 20,
  /** One frame from a host. */
  frameBytes: 2 ** 20,
  piecesInFrame: 200,
  /** From one hosting person, to all their guests together. */
  kilobytesASecond: 2_000,
  /** A room's code is freed when its host has stayed away this long. */
  idleDays: 90,
} as const;

/** A host's message is passed on as text that the relay never reads, in pieces if it is long. */
const pieceSchema = z.object({
  /** One guest's connection to the host. */
  line: idSchema,
  text: z.string().max(RELAY_LIMITS.pieceLength),
  /** What follows this piece: more of the message, nothing, or the end of the line. */
  next: z.enum(['more', 'nothing', 'hangUp']),
});
export type Piece = z.infer<typeof pieceSchema>;

/** What a piece counts for against `kilobytesASecond`. */
export const kilobytesOf = ({ text }: Piece): number => Math.max(1, Math.ceil(text.length / 1024));

/** The length is checked first, so that a long list costs nothing. */
const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .custom<z.input<Item>[]>((list) => Array.isArray(list) && list.length <= most, `expected at most ${most} items`)
    .pipe(z.array(item));

/** What guests' lists of games say of a hosted room. `waiting` are the players who have something to decide. */
const summarySchema = z.object({
  table: storedIdSchema,
  game: storedIdSchema,
  status: statusSchema,
  players: listOf(storedIdSchema, LIMITS.seats),
  waiting: listOf(storedIdSchema, LIMITS.seats),
  bots: listOf(nameSchema, LIMITS.seats),
});
export type HostedSummary = z.infer<typeof summarySchema>;

export const fromHostSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), token: idSchema.optional() }),
  z.object({ type: z.literal('deliver'), pieces: listOf(pieceSchema, RELAY_LIMITS.piecesInFrame) }),
  z.object({ type: z.literal('summary'), summary: summarySchema }),
  z.object({ type: z.literal('ping') }),
]);
export type FromHost = z.infer<typeof fromHostSchema>;

type ToEither =
  | { type: 'pong' }
  | { type: 'refused'; id?: string; problem: Problem }
  | { type: 'closed'; problem: Problem; retry: boolean };

export type ToHost =
  | ToEither
  | { type: 'hosting' }
  /** To be answered with a `ping`. */
  | { type: 'beat' }
  /** The relay has authenticated `person`, for all that comes on this line. */
  | { type: 'joined'; line: string; person: Person | null }
  | { type: 'said'; line: string; message: ClientMessage }
  | { type: 'left'; line: string };

export type ToGuest =
  | ToEither
  /** A new line to the host, on which the guest says hello again. */
  | { type: 'hostHere'; host: Person; you: Person | null }
  | { type: 'hostAway'; host: Person }
  | { type: 'piece'; text: string; more: boolean };
