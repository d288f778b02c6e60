import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { botsOf } from '../engine/levels.ts';
import type { GameManifest } from './manifest.ts';

export function manifestOf(game: Game): GameManifest {
  const { properties = {} } = z.toJSONSchema(game.schemas.options, { io: 'input' });
  return {
    ...game.info,
    rulesVersion: game.rulesVersion,
    bots: [...botsOf(game).keys()],
    options: properties as GameManifest['options'],
    points: game.points !== undefined,
    allies: game.allies !== undefined,
  };
}
