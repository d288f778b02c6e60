import { useState } from 'react';
import { fetchHistory, type PastFrame } from '../../../client/history.ts';
import type { Seat } from '../../../engine/game.ts';
import type { GameEvent } from '../../../protocol/scene.ts';
import { attempt } from '../../components/Toasts.tsx';
import { useRoom } from '../context/context.ts';

/** All that one viewer had seen when they asked. */
export interface Past {
  seat: Seat | null;
  frames: PastFrame[];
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
    const frames = await fetchHistory(connection).finally(() => setFetching(false));
    setPast({ seat: scene.seat, frames, events: connection.state.events });
  };
  return { past, fetching, open: () => attempt(fetchPast()), close: () => setPast(null) };
}
