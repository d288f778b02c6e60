import * as z from 'zod';
import { botsOf } from '../engine/bot-levels.ts';
import type { Game } from '../engine/game.ts';
import { canonicalJson } from '../engine/json.ts';
import { SOURCE_LANGUAGE } from '../i18n/languages.ts';
import { translated } from '../i18n/translate.ts';
import type { GameManifest } from './manifest.ts';

/** JSON Schema cannot say that a switch moves other defaults, so each switch is tried. */
function optionsOf({ schemas }: Game): GameManifest['options'] {
  const options = (z.toJSONSchema(schemas.options, { io: 'input' }).properties ?? {}) as GameManifest['options'];
  for (const [key, option] of Object.entries(options)) {
    if (option.type !== 'boolean') continue;
    const implied = Object.entries(schemas.options.safeParse({ [key]: true }).data ?? {}).filter(
      ([other, value]) => other !== key && canonicalJson(value) !== canonicalJson(options[other]?.default ?? value),
    );
    if (implied.length > 0) option.implies = Object.fromEntries(implied);
  }
  return options;
}

export function manifestOf(game: Game, language = SOURCE_LANGUAGE): GameManifest {
  const manifest = {
    ...game.info,
    rulesVersion: game.rulesVersion,
    bots: [...botsOf(game).keys()],
    options: optionsOf(game),
    points: game.points !== undefined,
    allies: game.allies !== undefined,
  };
  return translated(manifest, language);
}
