import type { Game } from '../../engine/game.ts';
import { currentLanguage } from '../../i18n/translate.ts';
import type { GameUi } from '../../kit/game-ui.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { fetchCatalogue } from '../lib/language.ts';
import { once, useLoaded } from '../lib/loading.ts';
import { client } from './session.ts';

// The page is built without any game. It learns of them from the manifests, and fetches their code on demand.
const fileOf = (id: string, file: string): string => `/games/${encodeURIComponent(id)}/${file}`;
const sources = import.meta.env.DEV ? import('./game-sources.ts') : null;

export const loadManifests = once(() => client.games());

export function useGames(): GameManifest[] | undefined {
  return useLoaded(loadManifests);
}

export function coverOf(id: string): string {
  return fileOf(id, 'cover.svg');
}

const loadGameCatalogue = once((id) => fetchCatalogue(fileOf(id, `locales/${currentLanguage()}.json`)));

export const loadGameUi = once(async (id): Promise<GameUi> => {
  const fromSource = (await sources)?.uiSource(id);
  const [ui] = await Promise.all([
    fromSource ?? importDefault<GameUi>(fileOf(id, 'ui.js')),
    fromSource ?? addStyleSheet(fileOf(id, 'ui.css')),
    loadGameCatalogue(id),
  ]);
  return ui;
});

/** A game's rules and bots, for whatever is played in the page itself. */
export const loadGameRules = once(async (id): Promise<Game> => {
  const rules = (await sources)?.rulesSource(id) ?? importDefault<Game>(fileOf(id, 'rules.js'));
  return (await Promise.all([rules, loadGameCatalogue(id)]))[0];
});

async function importDefault<Value>(url: string): Promise<Value> {
  try {
    return (await import(/* @vite-ignore */ url)).default;
  } catch (cause) {
    throw new Error('The game could not be fetched. Check the connection and try again.', { cause });
  }
}

/** Resolves on failure too: a game need not have styles of its own. */
function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((resolve) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload: resolve, onerror: resolve }));
  });
}
