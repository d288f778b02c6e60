import type { MatchFile } from '../../../engine/match-file.ts';
import { digestOf } from '../../../engine/proof.ts';

export function fileNameOf({ game, actions }: MatchFile): string {
  return `${game.replace(/[^\w-]/g, '')}-${digestOf(actions).slice(0, 8)}.json`;
}

export function saveMatch(match: MatchFile): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(match), '\n'], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileNameOf(match) }).click();
  // Some browsers begin to read only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
