import { createContext, use, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Group, Location } from '../../types.ts';

/** What the open decision wants picked on the map. */
export interface Picking {
  places: readonly Location[];
  /** What picking a place does: "Ship to Carthag". */
  label(at: Location): string;
  onPick(at: Location): void;
  selected?: readonly Location[];
  /** Forces shown where they would stand, with any price, and the places they would leave. */
  ghosts?: readonly (Group & { price?: number })[];
  from?: readonly Location[];
}

/** Carries a `Picking` from the panel that makes it to the map, without redrawing what lies between them. */
export class PickingChannel {
  private picking: Picking | null = null;
  private readonly listeners = new Set<() => void>();

  readonly get = (): Picking | null => this.picking;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(picking: Picking | null): void {
    this.picking = picking;
    for (const listener of this.listeners) listener();
  }
}

export const PickingContext = createContext(new PickingChannel());

/** Lights places on the map for as long as the calling component is shown. */
export function usePickOnMap(picking: Picking | null): void {
  const channel = use(PickingContext);
  useLayoutEffect(() => {
    channel.set(picking);
    return () => channel.set(null);
  }, [channel, picking]);
}

export function usePicking(): Picking | null {
  const channel = use(PickingContext);
  return useSyncExternalStore(channel.subscribe, channel.get, channel.get);
}
