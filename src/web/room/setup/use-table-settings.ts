import { startTransition, useOptimistic } from 'react';
import type { Settings } from '../../../protocol/settings.ts';
import { useRoom } from '../context/context.ts';

/** An open table's settings. A change shows at once, so that a quick second one builds on it; a refusal puts it back. */
export function useTableSettings(): [settings: Settings, change: (changes: Partial<Settings>) => void] {
  const { scene, send } = useRoom();
  const merge = (now: Settings, changes: Partial<Settings>): Settings => ({ ...now, ...changes });
  const [settings, show] = useOptimistic(scene.table.settings, merge);
  const change = (changes: Partial<Settings>): void =>
    startTransition(async () => {
      show(changes);
      await send({ type: 'configure', settings: changes });
    });
  return [settings, change];
}
