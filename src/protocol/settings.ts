import * as z from 'zod';
import { LIMITS } from './limits.ts';

export const clockSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  /** `scale` multiplies the game's own fair allowance for each decision. */
  z.object({ kind: z.literal('live'), scale: z.number().min(0.1).max(10).default(1) }),
  z.object({ kind: z.literal('days'), days: z.int().min(1).max(14) }),
]);
export type ClockSetting = z.infer<typeof clockSchema>;

/** How long bots wait before they move, and how long a window stays open. */
export const paceSchema = z.enum(['relaxed', 'normal', 'quick']);
export type Pace = z.infer<typeof paceSchema>;

export const settingsSchema = z.object({
  seats: z.int().min(1).max(LIMITS.seats),
  /** Only the options that were chosen; the game fills in the rest. */
  options: z.record(z.string(), z.unknown()),
  clock: clockSchema,
  pace: paceSchema,
  shuffleSeats: z.boolean(),
  /** Asks for a rated match, which gets a live clock if it has none. With staging or bots it is unrated all the same. */
  rated: z.boolean(),
  /** Lets players ask a bot for a hint, unless the match is rated. */
  hints: z.boolean(),
  /** Lets onlookers talk to the players of a running game with secrets. */
  onlookersTalk: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

/** What a program gets unless it asks. The pages ask for the `normal` pace, which people can follow. */
export const DEFAULT_SETTINGS: Omit<Settings, 'seats'> = {
  options: {},
  clock: { kind: 'none' },
  pace: 'quick',
  shuffleSeats: false,
  rated: false,
  hints: false,
  onlookersTalk: false,
};

export const newTableSchema = settingsSchema.partial().extend({
  game: z.string().max(LIMITS.idLength),
  /** Shows the room in the lobby. Otherwise only its link and code lead to it. */
  listed: z.boolean().optional(),
  preset: z.record(z.string(), z.unknown()).optional(),
  seed: z.string().max(LIMITS.seedLength).optional(),
  dice: z.array(z.int().min(1).max(6)).max(LIMITS.fixedDice).optional(),
});
export type NewTable = z.infer<typeof newTableSchema>;
