// A room remembers each game's options while it plays another.
import type { Game } from '../../engine/game.ts';
import { canonicalJson } from '../../engine/json.ts';
import { Refused } from '../../engine/refused.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { RoomEntry } from '../entries.ts';
import { resolveSettings } from '../opening.ts';
import type { RoomSnapshot } from './context.ts';

/** What to store as the room turns from its present game to another. */
export function optionsToKeep({ room, header: { game, settings } }: RoomSnapshot): RoomEntry[] {
  const { options } = settings;
  const isKnown = canonicalJson(room.options.get(game) ?? {}) === canonicalJson(options);
  return isKnown ? [] : [{ type: 'optionsKept', game, options }];
}

/** As `resolveSettings`, with the options that the game last had here, unless they no longer fit the seats. */
export function withKeptOptions(
  { room }: RoomSnapshot,
  game: Game,
  before: Settings,
  changes: Partial<Settings>,
): Settings {
  try {
    return resolveSettings(game, { ...before, options: room.options.get(game.info.id) ?? {} }, changes);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return resolveSettings(game, before, changes);
  }
}
