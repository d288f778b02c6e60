import * as z from 'zod';
import { DEV_CARDS, HARBOURS, RESOURCES, TERRAINS } from '../components/names.ts';

/** More than the box holds of anything. The exact counts are left to `checkSetup`, which refuses in the game's words. */
const LONGEST_LIST = 64;

const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(LONGEST_LIST);
const count = z.int().min(0);
const pair = z.tuple([z.int(), z.int()]);
const devCards = list(z.enum(DEV_CARDS));

const player = z.strictObject({
  settlements: list(pair).default([]),
  cities: list(pair).default([]),
  roads: list(z.tuple([z.int(), z.int(), z.int(), z.int()])).default([]),
  hand: z.partialRecord(z.enum(RESOURCES), count).default({}),
  devCards: devCards.default([]),
  newDevCards: devCards.default([]),
  knights: count.default(0),
});

const position = z.strictObject({
  turn: count.default(0),
  rolled: z.boolean().default(false),
  devCardPlayed: z.boolean().default(false),
  longestRoad: count.nullish(),
  largestArmy: count.nullish(),
  players: list(player),
});

export const presetSchema = z.strictObject({
  tiles: list(z.enum(TERRAINS)).optional(),
  numbers: list(z.int()).optional(),
  harbours: list(z.enum(HARBOURS)).optional(),
  robber: pair.optional(),
  devDeck: devCards.optional(),
  position: position.optional(),
});

export type Preset = z.infer<typeof presetSchema>;
export type Position = z.infer<typeof position>;
