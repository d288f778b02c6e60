// What the site tells programs about itself. It is all made from the schemas that check the input.
import fastify, { type FastifySchema, type HTTPMethods } from 'fastify';
import * as z from 'zod';
import { version } from '../../../package.json';
import { translated } from '../../i18n/translate.ts';
import { problemSchema } from '../../protocol/commands.ts';
import type { App, ServerContext } from '../context.ts';
import { languageOf } from '../http/language.ts';

interface Route {
  method: HTTPMethods | HTTPMethods[];
  url: string;
  schema?: FastifySchema;
}

/** The plugin must see routes being added, but is slow to load. So it gets a stand-in app, when somebody first asks. */
async function openApiDocument(routes: readonly Route[]): Promise<unknown> {
  const [swagger, { jsonSchemaTransform }] = await Promise.all([
    import('@fastify/swagger'),
    import('fastify-type-provider-zod'),
  ]);
  const standIn = fastify();
  standIn.setValidatorCompiler(() => () => true);
  standIn.setSerializerCompiler(() => JSON.stringify);
  await standIn.register(swagger.default, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Turnhall', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }, {}],
    },
  });
  for (const { schema, ...route } of routes) {
    const response = { 200: z.unknown(), ...(schema?.response as object), default: problemSchema };
    standIn.route({ ...route, schema: { ...schema, response, hide: false }, handler: () => null });
  }
  await standIn.ready();
  return standIn.swagger();
}

/** It describes the routes that are added after it. */
export function descriptionRoutes(app: App, { library }: ServerContext): void {
  const routes: Route[] = [];
  app.addHook('onRoute', ({ method, url, schema }) => {
    const servesFiles = url.endsWith('*');
    if (method !== 'HEAD' && !servesFiles) routes.push({ method, url, schema });
  });

  let document: Promise<unknown> | undefined;
  app.get(
    '/api/openapi.json',
    { schema: { summary: 'This description of the routes' } },
    () => (document ??= openApiDocument(routes)),
  );

  const made = new WeakMap<z.ZodType, unknown>();
  app.get(
    '/api/games/:game/schemas/:part',
    {
      schema: {
        summary: "The JSON Schema of a game's actions, views or set-up",
        params: z.object({ game: z.string(), part: z.enum(['action', 'view', 'options', 'preset']) }),
      },
    },
    async (request) => {
      const { game, part } = request.params;
      const schema = (await library.game(game)).schemas[part];
      const io = part === 'view' ? 'output' : 'input';
      if (!made.has(schema)) made.set(schema, z.toJSONSchema(schema, { io, unrepresentable: 'any' }));
      return translated(made.get(schema), languageOf(request));
    },
  );
}
