import { useEffect } from 'react';
import type { Viewer } from '../../engine/game.ts';

/** Browsers limit how often a page may rewrite its address. */
const SETTLE_MS = 300;

/** A position and a point of view: `?move=12&view=all`. */
export interface Address {
  at: number;
  viewer: Viewer;
}

export const viewerName = (viewer: Viewer): string => String(viewer ?? 'onlooker');

export function viewerNamed(name: string | null, seats: number): Viewer {
  if (name === 'onlooker') return null;
  return name !== null && /^\d+$/.test(name) && Number(name) < seats ? Number(name) : 'all';
}

/** With `?analysis` a replay opens its analysis, and starts at the end unless a move is named. */
export function readAddress(seats: number, length: number): Address & { analysis: boolean } {
  const query = new URLSearchParams(location.search);
  const analysis = query.has('analysis');
  const at = analysis && !query.has('move') ? length : Math.trunc(Number(query.get('move'))) || 0;
  return { at, viewer: viewerNamed(query.get('view'), seats), analysis };
}

export const pathOf = ({ at, viewer }: Address): string => `${location.pathname}?move=${at}&view=${viewerName(viewer)}`;

/** Keeps the address bar a link to what is on screen. */
export function useAddress({ at, viewer }: Address): void {
  useEffect(() => {
    const { pathname } = location;
    const timer = setTimeout(() => {
      // The next page may be on its way, with this one still on screen.
      if (location.pathname === pathname) history.replaceState(history.state, '', pathOf({ at, viewer }));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [at, viewer]);
}
