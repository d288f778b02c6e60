import type { Game } from '../../engine/game.ts';
import { refusal } from '../../engine/refused.ts';

/** A game's rules, for a worker. The id may come from somebody else, so it must not be able to spell a path. */
export async function importRules(id: string): Promise<Game> {
  const missing = refusal(400, 'noSuchGame.device');
  if (!/^[\w-]+$/.test(id)) throw missing;
  const { href } = new URL(`/games/${id}/rules.js`, location.origin);
  const built = await import(/* @vite-ignore */ href).catch(() => null);
  if (!built) throw missing;
  return built.default;
}
