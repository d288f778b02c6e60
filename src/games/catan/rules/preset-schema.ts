import * as z from 'zod';
import { DEV_CARDS, HARBOURS, RESOURCES, TERRAINS } from './names.ts';

const count = z.int().min(0);
const pair = z.tuple([z.int(), z.int()]);
const devCards = z.array(z.enum(DEV_CARDS));

const player = z.strictObject({
  settlements: z.array(pair).default([]),
  cities: z.array(pair).default([]),
  roads: z.array(z.tuple([z.int(), z.int(), z.int(), z.int()])).default([]),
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
  players: z.array(player),
});

export const presetSchema = z.strictObject({
  tiles: z.array(z.enum(TERRAINS)).optional(),
  numbers: z.array(z.int()).optional(),
  harbours: z.array(z.enum(HARBOURS)).optional(),
  robber: pair.optional(),
  devDeck: devCards.optional(),
  position: position.optional(),
});

export type Preset = z.infer<typeof presetSchema>;
export type Position = z.infer<typeof position>;
