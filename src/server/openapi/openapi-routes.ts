// What the site tells programs about itself. It is all made from the schemas that check the input.
import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { version } from '../../../package.json';
import type { Game } from '../../engine/game.ts';
import { translated } from '../../i18n/translate.ts';
import type { AnswerOf } from '../../protocol/routes/index.ts';
import type { ServerContext } from '../context.ts';
import { languageOf } from '../http/language.ts';
import { type App, route } from '../http/routes.ts';

const jsonSchemas = new WeakMap<z.ZodType, unknown>();

export function jsonSchemaOf(game: Game, part: keyof Game['schemas']): unknown {
  const schema = game.schemas[part];
  const io = part === 'view' ? 'output' : 'input';
  if (!jsonSchemas.has(schema)) jsonSchemas.set(schema, z.toJSONSchema(schema, { io, unrepresentable: 'any' }));
  return jsonSchemas.get(schema);
}

/** The document describes the routes that are added after this. */
export async function openApiRoutes(app: App, { library }: ServerContext): Promise<void> {
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Turnhall', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }, {}],
    },
  });
  route(app, 'GET /api/openapi.json', () => app.swagger() as AnswerOf<'GET /api/openapi.json'>);

  route(app, 'GET /api/games/:game/schemas/:part', async (request) => {
    const { game, part } = request.params;
    return translated<{ $schema: string }>(jsonSchemaOf(await library.game(game), part), languageOf(request));
  });
}
