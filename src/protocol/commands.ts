import * as z from 'zod';
import type { Problem } from '../engine/refused.ts';
import { AVATARS } from './avatars.ts';
import { historySchema } from './history.ts';
import { LIMITS } from './limits.ts';
import { paceSchema, settingsSchema } from './settings.ts';
import { chatTextSchema, hex256Schema, idSchema, seatSchema } from './text.ts';

const command = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** All that a person can ask of a room and its table. Who is asking never comes from the command. */
export const commandSchema = z.discriminatedUnion('type', [
  // Before the start. Without a seat, `sit` and `seatBot` take the lowest free one.
  command('sit', { seat: seatSchema.optional() }),
  command('seatBot', { bot: idSchema, seat: seatSchema.optional() }),
  command('clearSeat', { seat: seatSchema }),
  command('swapSeats', { seats: z.tuple([seatSchema, seatSchema]) }),
  command('configure', { game: idSchema.optional(), settings: settingsSchema.partial().default({}) }),
  command('consent', {}),
  command('start', {}),
  command('pledge', { hash: hex256Schema }),
  command('reveal', { value: hex256Schema }),

  // During play. `sit` then takes a seat that somebody gave up by choice, and any other is asked for.
  command('act', { action: z.unknown(), decision: z.string().max(LIMITS.messageBytes).optional() }),
  command('undo', {}),
  command('hint', {}),
  command('lookBack', { from: z.int().min(0).default(0) }),
  command('matchFile', {}),
  command('pause', { paused: z.boolean() }),
  command('setPace', { pace: paceSchema }),
  command('giveTime', { seat: seatSchema }),
  command('standIn', { seat: seatSchema }),
  command('reclaimSeat', {}),
  command('giveUpSeat', {}),
  command('askForSeat', { seat: seatSchema }),
  command('admit', { person: idSchema, agree: z.boolean() }),
  command('resign', {}),
  command('voteToEnd', { agree: z.boolean() }),

  // The room. Without a game, `nextTable` is a rematch.
  command('say', { text: chatTextSchema, alliesOnly: z.boolean().optional() }),
  // Only on a shared device may `seat` be somebody else's.
  command('setAvatar', { avatar: z.enum(AVATARS), seat: seatSchema.optional() }),
  command('nextTable', { game: idSchema.optional() }),
  command('list', { listed: z.boolean() }),
  command('remove', { person: idSchema }),
  command('passRoom', { person: idSchema }),
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandInput = z.input<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** What a command answers with, if anything: the seat that was filled, a hint, a look back or the match file. */
export const replySchema = z.object({
  seat: seatSchema.optional(),
  action: z.unknown().optional(),
  history: historySchema.optional(),
  match: z.unknown().optional(),
});
export type Reply = z.infer<typeof replySchema>;

export const problemSchema = z.object({
  code: z.string(),
  message: z.string(),
  /** The message's id in the catalogues, and the facts in it. */
  id: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
}) as z.ZodType<Problem>;
export type { Problem };
