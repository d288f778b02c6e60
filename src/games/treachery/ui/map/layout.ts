import { useState } from 'react';
import type { Territory } from '../../data/index.ts';
import { type Detail, detailAt } from './detail.ts';
import type { Label } from './lettering.ts';
import { type PrintedName, placeNames } from './place-names.ts';
import { type Placeable, type Placement, placePieces } from './placement.ts';
import { type RimLayout, rimLayout } from './rim.ts';

export interface MapContents {
  scale: number;
  pieces: readonly Placeable[];
  circleSectors: readonly number[];
  labels: readonly Label[];
  /** Territories that are named even from afar. */
  needed: readonly Territory[];
}

export interface MapLayout {
  detail: Detail;
  rim: RimLayout;
  /** In the order of the pieces. */
  placements: Placement[];
  names: PrintedName[];
}

/** Shares out the map: first to the rim's marks, then to the pieces, and what is left to the names. */
export function layOut({ scale, pieces, circleSectors, labels, needed }: MapContents): MapLayout {
  const detail = detailAt(scale);
  const rim = rimLayout(circleSectors, detail);
  const marks = [...rim.numbers, ...rim.circles];
  const placements = placePieces(pieces, detail.pieceSize, marks);
  return { detail, rim, placements, names: placeNames(labels, detail, needed, [...placements, ...marks]) };
}

/** Every update brings new objects, but few change what stands where, so contents are compared by value. */
export function useLayout(contents: MapContents): MapLayout {
  const key = JSON.stringify({ ...contents, pieces: contents.pieces.map(({ at, discs, last }) => [at, discs, last]) });
  const [latest] = useState(() => new Map<string, MapLayout>());
  const layout = latest.get(key) ?? layOut(contents);
  latest.clear();
  latest.set(key, layout);
  return layout;
}
