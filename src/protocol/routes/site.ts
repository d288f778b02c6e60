import * as z from 'zod';
import { siteSchema } from '../http.ts';
import type { GameManifest } from '../manifest.ts';

const jsonSchema = z.record(z.string(), z.unknown());
const range = z.object({ min: z.int(), max: z.int() });
const namedOptions = z.array(z.object({ title: z.string(), description: z.string(), options: jsonSchema }));

const manifestSchema: z.ZodType<GameManifest> = z.object({
  id: z.string(),
  name: z.string(),
  tagline: z.string(),
  credit: z.string(),
  seats: range.extend({ usual: z.int() }),
  minutes: range,
  secrets: z.boolean(),
  bundles: namedOptions.optional(),
  variants: namedOptions.optional(),
  mainOptions: z.array(z.string()).optional(),
  popularity: z.number().optional(),
  rulesVersion: z.int(),
  bots: z.array(z.string()),
  options: z.record(z.string(), jsonSchema),
  points: z.boolean(),
  allies: z.boolean(),
});

export const SITE_ROUTES = {
  'GET /healthz': { summary: 'Whether the server can store moves', answer: z.object({ ok: z.boolean() }) },
  'GET /api/site': { summary: 'Facts about the site', answer: siteSchema },
  'GET /api/openapi.json': {
    summary: 'This description of the routes',
    answer: z.looseObject({ openapi: z.string(), paths: jsonSchema }),
  },
  'GET /games/index.json': { summary: 'The games of this site', answer: z.array(manifestSchema) },
  'GET /api/games/:game/schemas/:part': {
    summary: "The JSON Schema of a game's actions, views or set-up",
    params: z.object({ game: z.string(), part: z.enum(['action', 'view', 'options', 'preset']) }),
    answer: z.looseObject({ $schema: z.string() }),
  },
};
