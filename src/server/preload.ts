import type { ServerContext } from './context.ts';
import type { App } from './http/routes.ts';
import { jsonSchemaOf } from './openapi/openapi-routes.ts';
import { loadOpenSkill } from './ratings/skill.ts';

/**
 * Does before the first request what cannot be cut into slices, and would hold up every table later: compiling
 * modules, and describing schemas. A game that fails here is refused when it is asked for.
 */
export async function preload(app: App, { library }: ServerContext): Promise<void> {
  app.swagger();
  await Promise.allSettled([loadOpenSkill(), import('web-push'), import('@node-rs/argon2')]);
  await Promise.allSettled(
    library.ids.map(async (id) => {
      const game = await library.game(id);
      for (const part of Object.keys(game.schemas)) jsonSchemaOf(game, part as keyof typeof game.schemas);
    }),
  );
}
