import { type UseQueryOptions, useQuery } from '@tanstack/react-query';
import type { Game, GameInfo } from '../../engine/game.ts';
import type { Catalogue } from '../../i18n/translate.ts';
import { currentLanguage, t } from '../../i18n/translate.ts';
import type { GameUi } from '../../kit/game-ui.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { fetchCatalogue } from '../lib/language.ts';
import { client } from './client.ts';
import { cachedQuery, queryClient } from './query.ts';

// The page is built without any game. It learns of them from the manifests, and fetches their code on demand.
const fileOf = (id: string, file: string): string => `/games/${encodeURIComponent(id)}/${file}`;
const sources = import.meta.env.DEV ? import('./game-sources.ts') : null;

const bestKnownFirst = (a: GameInfo, b: GameInfo): number =>
  (b.popularity ?? 0) - (a.popularity ?? 0) || a.minutes.max - b.minutes.max;

const manifestsQuery = cachedQuery(['games'], async () => (await client.games()).sort(bestKnownFirst));

export const loadManifests = (): Promise<GameManifest[]> => queryClient.fetchQuery(manifestsQuery);

export const useGames = (): GameManifest[] | undefined => useQuery(manifestsQuery).data;

export const coverOf = (id: string): string => fileOf(id, 'cover.svg');

/** A site may have dropped a game that people once played. */
export const nameOfGame = (games: readonly GameInfo[], id: string): string =>
  games.find((game) => game.id === id)?.name ?? id;

export const gameCatalogueQuery = (id: string): UseQueryOptions<Catalogue> =>
  cachedQuery(['gameCatalogue', id], () => fetchCatalogue(fileOf(id, `locales/${currentLanguage()}.json`)));

const loadGameCatalogue = (id: string): Promise<Catalogue> => queryClient.fetchQuery(gameCatalogueQuery(id));

const gameUiQuery = (id: string): UseQueryOptions<GameUi> =>
  cachedQuery(['gameUi', id], async () => {
    const fromSource = (await sources)?.uiSource(id);
    const [ui] = await Promise.all([
      fromSource ?? importDefault<GameUi>(fileOf(id, 'ui.js')),
      fromSource ?? addStyleSheet(fileOf(id, 'ui.css')),
      loadGameCatalogue(id),
    ]).catch(gameUnreachable);
    return ui;
  });

export const loadGameUi = (id: string): Promise<GameUi> => queryClient.fetchQuery(gameUiQuery(id));

export const useGameUi = (id: string): GameUi | undefined => useQuery(gameUiQuery(id)).data;

/** A game's rules and bots, for whatever is played in the page itself. The browser keeps the module. */
export async function loadGameRules(id: string): Promise<Game> {
  const rules = (await sources)?.rulesSource(id) ?? importDefault<Game>(fileOf(id, 'rules.js'));
  return (await Promise.all([rules, loadGameCatalogue(id)]).catch(gameUnreachable))[0];
}

const importDefault = async <Value>(url: string): Promise<Value> => (await import(/* @vite-ignore */ url)).default;

function gameUnreachable(cause: unknown): never {
  throw new Error(t('site.gameUnreachable'), { cause });
}

/** Resolves on failure too: a game need not have styles of its own. */
function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((resolve) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload: resolve, onerror: resolve }));
  });
}
