import { useState } from 'react';
import { type PastSight, recall } from '../../client/looking-back.ts';
import type { Seat } from '../../engine/game.ts';
import type { GameEvent } from '../../protocol/scene.ts';
import { useRoom } from '../room/context.ts';
import { attempt } from '../site/Toasts.tsx';

/** All that one viewer had seen when they asked. */
export interface Past {
  seat: Seat | null;
  sights: PastSight[];
  events: readonly GameEvent[];
}

export interface LookingBack {
  /** Null while the live game is shown. */
  past: Past | null;
  fetching: boolean;
  open(): void;
  close(): void;
}

export function useLookingBack(): LookingBack {
  const { connection, scene } = useRoom();
  const [past, setPast] = useState<Past | null>(null);
  const [fetching, setFetching] = useState(false);
  // On a device that is passed round, one seat's past must not stay up for the next.
  if (past && past.seat !== scene.seat) setPast(null);

  const fetchPast = async (): Promise<void> => {
    setFetching(true);
    const sights = await recall(connection).finally(() => setFetching(false));
    setPast({ seat: scene.seat, sights, events: connection.state.events });
  };
  return { past, fetching, open: () => attempt(fetchPast()), close: () => setPast(null) };
}
