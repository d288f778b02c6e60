import type { Game } from '../../engine/game.ts';
import type { GameUi } from '../../kit/game-ui.ts';

// Only development builds import this file. Loading games from source is what lets their boards reload hot.
const rules = import.meta.glob<Game>('../../games/*/index.ts', { import: 'default' });
const screens = import.meta.glob<GameUi>('../../games/*/ui/index.tsx', { import: 'default' });

export function rulesSource(id: string): Promise<Game> | undefined {
  return rules[`../../games/${id}/index.ts`]?.();
}

export function uiSource(id: string): Promise<GameUi> | undefined {
  return screens[`../../games/${id}/ui/index.tsx`]?.();
}
