import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { foldersIn, Library } from '../server/games/library.ts';

/** The built command lies directly in `dist/`, beside its worker, its pages and its games. */
const DIST = dirname(fileURLToPath(import.meta.url));

export const PACKAGE_FOLDER = dirname(DIST);
export const WEB_FOLDER = join(DIST, 'web');
export const LIVE_RELOAD = join(DIST, 'live-reload.js');
export const BOT_WORKER = join(DIST, 'bot-worker.js');

export interface GameFlags {
  /** Folders of games to add. */
  game?: string[];
}

export async function builtInGames(): Promise<Library> {
  return Library.read(await foldersIn(join(DIST, 'games')));
}

/** The built-in games, and those that `--game` or else `TURNHALL_GAME` adds. Only a site needs their boards. */
export async function installedGames({ game }: GameFlags, { withUi = false } = {}): Promise<Library> {
  const named = game ?? process.env.TURNHALL_GAME?.split(delimiter).filter(Boolean) ?? [];
  const library = await builtInGames();
  if (named.length === 0) return library;
  const sources = new Set(named.map((folder) => resolve(folder)));
  return (await import('./added-games.ts')).withAddedGames(library, [...sources], withUi);
}
