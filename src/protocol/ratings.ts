import * as z from 'zod';
import { seatedPlayerSchema } from './lobby.ts';
import { pageOf } from './paging.ts';
import { personSchema } from './scene.ts';

/** `left` is a loss, whatever became of the seat. `void` is a match that was aborted, or ended with no result. */
export const verdictSchema = z.enum(['won', 'lost', 'drawn', 'left', 'void']);
export type Verdict = z.infer<typeof verdictSchema>;

const movementSchema = z.object({ before: z.int(), after: z.int(), provisional: z.boolean() });
export type RatingMovement = z.infer<typeof movementSchema>;

export const ratingChangeSchema = movementSchema.extend({ person: z.string(), name: z.string() });
export type RatingChange = z.infer<typeof ratingChangeSchema>;

export const leaderboardRowSchema = z.object({
  /** Equal values share a rank, and the next rank is skipped. */
  rank: z.int(),
  person: z.string(),
  name: z.string(),
  tag: z.string().optional(),
  /** A rating, or a total of points. */
  value: z.number(),
  /** Rated matches; null on a high-score board. */
  matches: z.int().nullable(),
  provisional: z.boolean(),
});
export type LeaderboardRow = z.infer<typeof leaderboardRowSchema>;

/** A leaderboard or a high-score board. The first page also has the caller's own placing, if any. */
export const leaderboardSchema = pageOf(leaderboardRowSchema).extend({ mine: leaderboardRowSchema.nullable() });
export type Leaderboard = z.infer<typeof leaderboardSchema>;

const tallySchema = z.object({
  played: z.int(),
  won: z.int(),
  drawn: z.int(),
  /** Among the losses. */
  left: z.int(),
  points: z.number(),
});
export type Tally = z.infer<typeof tallySchema>;

export const gameRecordSchema = z.object({
  game: z.string(),
  rating: z
    .object({
      value: z.int(),
      provisional: z.boolean(),
      matches: z.int(),
      best: z.int(),
      /** The last few values, oldest first. */
      trend: z.array(z.int()),
    })
    .nullable(),
  withPeople: tallySchema,
  withBots: tallySchema,
});
export type GameRecord = z.infer<typeof gameRecordSchema>;

export const pastMatchSchema = z.object({
  /** Counts this player's matches from 1. */
  number: z.int(),
  /** A table's id leads to its room, so that of an invite-only table is told only to those who played there. */
  table: z.string().nullable(),
  game: z.string(),
  finishedAt: z.number(),
  verdict: verdictSchema,
  staged: z.boolean(),
  rating: movementSchema.nullable(),
  others: z.array(seatedPlayerSchema),
});
export type PastMatch = z.infer<typeof pastMatchSchema>;

export const profileSchema = z.object({
  person: personSchema,
  guest: z.boolean(),
  joinedAt: z.number(),
  records: z.array(gameRecordSchema),
  history: pageOf(pastMatchSchema),
});
export type Profile = z.infer<typeof profileSchema>;
