import { useEffect } from 'react';
import type { Scene } from '../../protocol/scene.ts';
import { call } from '../api/routes.ts';

export const markResult = (id: string, state: 'seen' | 'hidden'): Promise<unknown> =>
  call('PUT /api/me/finished-tables/:id', { params: { id }, body: { state } });

/** Tells the server once a player has had the end of their match in front of them. A tab in the background has not. */
export function useSeenResult({ room, table, seat }: Scene): void {
  const id = room.host === 'server' && table.status === 'finished' && seat !== null && table.id;
  useEffect(() => {
    if (!id) return;
    const mark = (): void => {
      if (document.hidden) return;
      document.removeEventListener('visibilitychange', mark);
      // If this fails, the game only stays on the list.
      markResult(id, 'seen').catch(() => undefined);
    };
    document.addEventListener('visibilitychange', mark);
    mark();
    return () => document.removeEventListener('visibilitychange', mark);
  }, [id]);
}
