import type { GameUi } from '../../kit/game-ui.ts';

const loading = new Map<string, Promise<GameUi>>();

/** A game's screen and words, fetched when first wanted. The promise is the same each time, as `use` needs. */
export function loadGameUi(id: string): Promise<GameUi> {
  const ui = loading.get(id) ?? fetchUi(id);
  loading.set(id, ui);
  return ui;
}

async function fetchUi(id: string): Promise<GameUi> {
  if (import.meta.env.DEV) {
    const fromSource = (await import('../workbench/sources.ts')).uiSource(id);
    if (fromSource) return fromSource;
  }
  const folder = `/games/${encodeURIComponent(id)}`;
  const [module] = await Promise.all([
    import(/* @vite-ignore */ `${folder}/ui.js`) as Promise<{
      default: GameUi;
    }>,
    addStyleSheet(`${folder}/ui.css`),
  ]);
  return module.default;
}

/** Resolves on failure too: a game need not have styles of its own. */
function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((resolve) => {
    const link = document.createElement('link');
    document.head.append(
      Object.assign(link, {
        rel: 'stylesheet',
        href,
        onload: resolve,
        onerror: resolve,
      }),
    );
  });
}
