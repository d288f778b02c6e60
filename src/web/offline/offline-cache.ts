import { hashOf } from '../../engine/proof.ts';
import { chooseLanguage, LANGUAGES } from '../../i18n/languages.ts';
import type { GameManifest } from '../../protocol/manifest.ts';

export interface BuiltFile {
  url: string;
  revision: string | null;
}

const PREFIX = 'turnhall-build-';
const PAGE = '/index.html';
const GAME_LIST = '/games/index.json';
const GAME_FILES = [
  'rules.js',
  'ui.js',
  'ui.css',
  'cover.svg',
  ...LANGUAGES.map((language) => `locales/${language}.json`),
];

/** A network that is there but does not answer gets this long before the copy is used. */
const NETWORK_TIMEOUT_MS = 4_000;

/** The list of games is translated by the server, so each language's has its own key. */
const gameListKey = (language: string): string => `${GAME_LIST}?language=${language}`;

async function copyBuild(name: string, urls: string[]): Promise<void> {
  const cache = await caches.open(name);
  const fresh = (url: string, headers?: HeadersInit): Request => new Request(url, { cache: 'no-cache', headers });
  const lists = LANGUAGES.map((language) => fresh(gameListKey(language), { 'accept-language': language }));
  await cache.addAll([...[...new Set(urls)].map((url) => fresh(url)), ...lists]);

  // The build lists neither the games' catalogues nor the operator's own games, which may lack a cover or styles.
  const games: GameManifest[] = await (await cache.match(lists[0]))?.json();
  const added = games
    .flatMap(({ id }) => GAME_FILES.map((file) => `/games/${id}/${file}`))
    .filter((url) => !urls.includes(url));
  const addIfPresent = async (url: string): Promise<void> => {
    const response = await fetch(fresh(url));
    if (response.ok) await cache.put(url, response);
    else if (response.status !== 404) throw new Error(`${url}: ${response.status}`);
  };
  await Promise.all(added.map(addIfPresent));
}

/** The build before stays, for pages that are still open and cannot reload yet. Caches are listed oldest first. */
async function dropOldBuilds(name: string): Promise<void> {
  const others = (await caches.keys()).filter((other) => other.startsWith(PREFIX) && other !== name);
  for (const old of others.slice(0, -1)) await caches.delete(old);
}

/** The server is asked first, so that a page that is online is never older than the server it talks to. */
async function answer(request: Request, cacheName: string): Promise<Response> {
  const { pathname } = new URL(request.url);
  const isPage = request.mode === 'navigate' && !pathname.includes('.');
  // These have their content's hash in their names, so any build's copy will do.
  if (pathname.startsWith('/assets/')) return (await caches.match(pathname, { ignoreVary: true })) ?? fetch(request);
  const language = chooseLanguage([request.headers.get('accept-language') ?? '']);
  const key = pathname === GAME_LIST ? gameListKey(language) : pathname;
  const copy = await caches.match(isPage ? PAGE : key, { cacheName, ignoreVary: true });
  if (!copy) return fetch(request);
  return Promise.race([
    fetch(request).then(
      (response) => (response.status >= 500 ? copy : response),
      () => copy,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, copy)),
  ]);
}

/** Keeps one whole build, the pages and every game, for when the server cannot be reached. */
export function keepOfflineCopy(scope: ServiceWorkerGlobalScope, files: readonly BuiltFile[]): void {
  const name = PREFIX + hashOf(JSON.stringify(files)).slice(0, 16);
  const urls = files.map(({ url }) => new URL(url, scope.origin).pathname);
  scope.addEventListener('install', (event) => event.waitUntil(copyBuild(name, urls).then(() => scope.skipWaiting())));
  scope.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds(name).then(() => scope.clients.claim())));
  scope.addEventListener('fetch', (event) => {
    const { origin, pathname } = new URL(event.request.url);
    if (event.request.method === 'GET' && origin === scope.origin && !pathname.startsWith('/api/'))
      event.respondWith(answer(event.request, name));
  });
}
