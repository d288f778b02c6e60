import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { foldersIn, Library } from '../server/games/library.ts';

/** The built command lies directly in `dist/`, beside its worker, its pages and its games. */
const DIST = fileURLToPath(new URL('.', import.meta.url));

export const WEB_FOLDER = join(DIST, 'web');
export const BOT_WORKER = join(DIST, 'bot-worker.js');

export async function installedGames(): Promise<Library> {
  return Library.read(await foldersIn(join(DIST, 'games')));
}
