// What a reload would lose. The page reloads after an upgrade only while nothing here holds it back.
import { useEffect, useEffectEvent, useRef } from 'react';
import type { RoomConnection } from '../../client/room-connection.ts';

const holds = new Set<() => boolean>();

export const isReloadHeld = (): boolean => [...holds].some((hold) => hold());

/** Keeps the page from reloading by itself whenever `isHeld` says so. */
export function useReloadHold(isHeld: () => boolean): void {
  const ask = useEffectEvent(isHeld);
  useEffect(() => {
    const hold = (): boolean => ask();
    holds.add(hold);
    return () => void holds.delete(hold);
  }, []);
}

/**
 * A board keeps a half-made move to itself, so any tap or key of a player counts as one until their next move is
 * accepted. Each move is to be passed through the function that this returns.
 */
export function useMoveHold(connection: RoomConnection): (move: Promise<void>) => Promise<void> {
  const gestures = useRef({ made: 0, settled: 0 }).current;
  useEffect(() => {
    const count = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest('.chat'))) gestures.made++;
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'click', 'keydown'])
      addEventListener(type, count, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [gestures]);
  useReloadHold(() => {
    const { scene } = connection.state;
    return gestures.made > gestures.settled && scene?.table.status === 'playing' && scene.seat !== null;
  });
  return async (move) => {
    const { made } = gestures;
    await move;
    gestures.settled = made;
  };
}
