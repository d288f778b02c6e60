import { createContext, createElement, type ReactNode, use, useLayoutEffect, useState } from 'react';
import type { Group, Location } from '../../types/index.ts';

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

const PickingContext = createContext<Picking | null>(null);
const SetPickingContext = createContext<(picking: Picking | null) => void>(() => undefined);

/** Carries a `Picking` from its panel to the map. The setter has its own context, so that the panel is not redrawn. */
export function PickingProvider({ children }: { children: ReactNode }): ReactNode {
  const [picking, setPicking] = useState<Picking | null>(null);
  const inner = createElement(PickingContext, { value: picking }, children);
  return createElement(SetPickingContext, { value: setPicking }, inner);
}

/** Lights places on the map for as long as the calling component is shown. */
export function usePickOnMap(picking: Picking | null): void {
  const setPicking = use(SetPickingContext);
  useLayoutEffect(() => {
    setPicking(picking);
    return () => setPicking(null);
  }, [setPicking, picking]);
}

export function usePicking(): Picking | null {
  return use(PickingContext);
}
