import * as z from 'zod';
import { endingSchema } from '../engine/ending.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { AVATARS } from './avatars.ts';
import { settingsSchema } from './settings.ts';
import { seatSchema } from './text.ts';

export const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** An outside program that plays with a bot token. */
  program: z.boolean().optional(),
});
export type Person = z.infer<typeof personSchema>;

export const roomPictureSchema = z.object({
  /** Both the room's id and the short code to say aloud. Its link is `/r/CODE`. */
  code: z.string(),
  owner: z.string(),
  listed: z.boolean(),
  host: z.enum(['server', 'device', 'browser']),
  /** Whose browser it is, and so who holds the secrets. */
  hostedBy: personSchema.optional(),
  /** Everybody who is here, or has taken part. `wins` counts their wins in this room. */
  people: z.array(personSchema.extend({ present: z.boolean(), wins: z.int(), avatar: z.enum(AVATARS).optional() })),
  matchesPlayed: z.int(),
  /** Who has asked for a rematch. A rated one waits until all its players who are here have. */
  rematch: z.array(z.string()),
});
export type RoomPicture = z.infer<typeof roomPictureSchema>;

export const seatPictureSchema = z.object({
  /** Empty for an empty seat. */
  name: z.string(),
  person: z.string().nullable(),
  /** The level of the bot that plays it. With `person` too, the bot stands in until they come back. */
  bot: z.string().nullable(),
  program: z.boolean(),
  away: z.boolean(),
  /** Somebody without a seat may take it: it is empty, or was given up. */
  free: z.boolean(),
  /** Its player did not leave by choice, so a newcomer needs every player's agreement. */
  onRequest: z.boolean(),
  /** How often in a row its time has run out, and at how many more its player counts as having left. */
  timeOuts: z.int(),
  timeOutsLeft: z.int(),
  /** What its player may still use. Null where there is no cap. */
  pausesLeft: z.int().nullable(),
  giftsLeft: z.int().nullable(),
});
export type SeatPicture = z.infer<typeof seatPictureSchema>;

export const statusSchema = z.enum(['open', 'playing', 'finished']);
export type Status = z.infer<typeof statusSchema>;

export const tablePictureSchema = z.object({
  id: z.string(),
  game: z.string(),
  status: statusSchema,
  /** Seats and options are frozen, and the pages' random values are being gathered. */
  starting: z.boolean(),
  settings: settingsSchema,
  seats: z.array(seatPictureSchema),
  /** Its chance or position was fixed in advance, so it counts for nothing. */
  staged: z.boolean(),
  rated: z.boolean(),
  /** False off the server, for a staged table, and with a bot in a seat. */
  canBeRated: z.boolean(),
  /** The players who must still agree to a rated match on these terms. */
  awaitsConsent: z.array(z.string()),
  /** It is rated and not everybody has moved, so leaving aborts it. */
  abortable: z.boolean(),
  /** Whoever gave up a seat. They may not take one again. */
  gone: z.array(z.string()),
  /** Newcomers who ask for a seat, with the players who have agreed. */
  seatRequests: z.array(
    z.object({ person: z.string(), name: z.string(), seat: seatSchema, agreed: z.array(z.string()) }),
  ),
  /** The SHA-256 of the host's secret. Null while a match that began under version 1 of the proof is running. */
  commitment: z.string().nullable(),
  /** While starting: the hash of each seat's random value, for a page to keep before it reveals its own. */
  pledges: z.array(z.string().nullable()).optional(),
  /** When the clocks were stopped, in the host's time. */
  pausedAt: z.number().nullable(),
  /** When a rated match's pause ends by itself. */
  pauseEndsAt: z.number().nullable(),
  votesToEnd: z.array(seatSchema),
  /** Set if the match ended outside its rules; the game's own words then do not describe the result. */
  ending: endingSchema.nullable(),
});
export type TablePicture = z.infer<typeof tablePictureSchema>;

export const decisionSchema = z.object({
  seat: seatSchema,
  id: z.string(),
  kind: z.string(),
  hidden: z.boolean().optional(),
  window: z.boolean().optional(),
  step: z.string().optional(),
  seconds: z.number().optional(),
});

export const resultSchema = z.object({ winners: z.array(seatSchema), reason: z.string() });

const pictureSchema = z.object({
  seat: seatSchema.nullable(),
  view: z.unknown(),
  choices: z.unknown(),
  decisions: z.array(decisionSchema),
  waiting: z.array(decisionSchema),
  result: resultSchema.nullable(),
  /** How often the viewer's own clock has run out, if it ever has: in all, and since their last move. */
  timeOuts: z.object({ total: z.int(), sinceMove: z.int() }).optional(),
});

/** All that one viewer sees of a room, the events and the chat apart. */
export const sceneSchema = z.object({
  /** Null for a display, or for an onlooker who has given no name. */
  you: personSchema.nullable(),
  seat: seatSchema.nullable(),
  room: roomPictureSchema,
  table: tablePictureSchema,
  /** Null until the start, and while the game fails to make this viewer's view. */
  play: pictureSchema.nullable(),
  /** When each clock or window that this viewer may know of runs out, in the host's time. */
  deadlines: z.array(z.object({ seat: seatSchema, at: z.number() })),
  canUndo: z.boolean(),
});
export type Scene = z.infer<typeof sceneSchema>;

export const chatLineSchema = z.object({
  id: z.string(),
  /** A notice comes from the table itself: "Ada ran out of time." */
  kind: z.enum(['room', 'allies', 'onlookers', 'bot', 'notice']),
  person: z.string().nullable(),
  name: z.string(),
  text: z.string(),
  /** A notice or a bot's remark as data, which a page shows in its reader's language. `text` has it in English. */
  phrase: (z.unknown() as z.ZodType<Phrase>).optional(),
});
export type ChatLine = z.infer<typeof chatLineSchema>;

export const gameEventSchema = z.looseObject({ type: z.string() });
export type GameEvent = { type: string };
