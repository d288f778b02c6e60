// Notices that the server has another build than this page, and reloads at a moment when that loses nothing.
import { Store } from '../../engine/store.ts';
import { isReloadHeld } from './holds.ts';

const CHECK_MS = 15_000;
const RELOAD_POLL_MS = 500;
/** Long enough for a tap's command to be answered, also over a socket that has to reconnect first. */
const QUIET_MS = 4_000;

/** These pages hold what a reload would lose once they are used: a lesson, a token shown once, a place in a replay. */
const STATEFUL_PAGE = /^\/(learn|account|replay)\b/;
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=number])';

/** The server writes it into the page. Vite's development server does not. */
const ownBuild = document.querySelector<HTMLMetaElement>('meta[name="turnhall-build"]')?.content;

/** Whether the server has another build. */
export const outdated = new Store(false);

/** Whether this page has just reloaded itself. The history's state survives a reload, even where site data is blocked. */
const wasReloaded = history.state?.reloadedItself === true;
const markReload = (reloadedItself: boolean): void => history.replaceState({ ...history.state, reloadedItself }, '');

let checks = 0;
/** A build that reloading did not bring, as behind a stale cache. To try again would make a loop. */
let unreachableBuild: string | null = null;
let chunkMissing = false;
/** When a reload became due. */
let dueAt: number | null = null;
let gesture = { at: -QUIET_MS, path: '' };
const edited = new Set<HTMLInputElement>();

/** A service worker answers only GET, so this always reaches the server. */
async function serverBuild(): Promise<string | null> {
  const asking = fetch('/', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(CHECK_MS) });
  const response = await asking.catch(() => null);
  return response?.ok ? response.headers.get('turnhall-build') : null;
}

async function check(): Promise<void> {
  const isFirst = checks++ === 0;
  const build = await serverBuild();
  const differs = build !== null && build !== ownBuild;
  if (differs && isFirst && wasReloaded) unreachableBuild = build;
  if (differs && !outdated.get()) void updateServiceWorker().catch(() => undefined);
  if (build !== null) outdated.set(differs);
  // A browser never retries a chunk that failed to load, so that is worth one reload too.
  const helps = differs ? build !== unreachableBuild : build !== null && chunkMissing && !wasReloaded;
  dueAt = helps ? (dueAt ?? performance.now()) : null;
}

async function updateServiceWorker(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.update();
}

export function checkForUpgrade(): void {
  if (ownBuild) void check();
}

function isSafe(since: number): boolean {
  for (const field of edited) if (!field.isConnected) edited.delete(field);
  if (isReloadHeld() || [...edited].some(({ value }) => value !== '') || document.querySelector('dialog[open]'))
    return false;
  if (STATEFUL_PAGE.test(location.pathname) && gesture.path === location.pathname) return false;
  return chunkMissing || performance.now() - Math.max(since, gesture.at) > QUIET_MS;
}

export function watchForUpgrades(): void {
  if (!ownBuild) return;
  if (wasReloaded) markReload(false);
  for (const type of ['pointerdown', 'keydown', 'wheel', 'input']) {
    const note = ({ target }: Event): void => {
      gesture = { at: performance.now(), path: location.pathname };
      if (type === 'input' && target instanceof Element && target.matches(TEXT_FIELDS))
        edited.add(target as HTMLInputElement);
    };
    addEventListener(type, note, { capture: true, passive: true });
  }
  addEventListener('vite:preloadError', () => {
    chunkMissing = true;
    checkForUpgrade();
  });
  // Wouter announces each change of page as `pushState`.
  for (const type of ['online', 'pushState']) addEventListener(type, checkForUpgrade);
  document.addEventListener('visibilitychange', checkForUpgrade);
  try {
    navigator.serviceWorker?.addEventListener('controllerchange', () => {
      // The stale cache may have been the old worker's.
      unreachableBuild = null;
      checkForUpgrade();
    });
  } catch {
    // A browser that blocks site data has no worker.
  }
  setInterval(checkForUpgrade, CHECK_MS);
  setInterval(async () => {
    const since = dueAt;
    if (since === null || !isSafe(since)) return;
    dueAt = null;
    // Without a service worker, a reload while the server is away would leave the browser's error page.
    if ((await serverBuild()) === null) return;
    if (isSafe(since)) {
      markReload(true);
      location.reload();
    } else dueAt = since;
  }, RELOAD_POLL_MS);
  checkForUpgrade();
}
