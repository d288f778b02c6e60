export interface Territory {
  name: string;
  kind: 'base' | 'fort' | 'plain';
  neighbours: readonly number[];
}

/** The classic map, by territory id. Every border works in both directions. */
export const MAP: Readonly<Record<number, Territory>> = {
  1: { name: 'Emberhold', kind: 'base', neighbours: [2, 14, 15] },
  2: { name: 'Ashgate', kind: 'plain', neighbours: [1, 3, 15] },
  3: { name: 'Crossways', kind: 'plain', neighbours: [2, 4, 22] },
  4: { name: 'Midford', kind: 'plain', neighbours: [3, 5, 7] },
  5: { name: 'Barleigh', kind: 'plain', neighbours: [4, 6] },
  6: { name: 'Tidehold', kind: 'base', neighbours: [5, 28] },
  7: { name: 'Southmarch', kind: 'plain', neighbours: [4, 8, 9] },
  8: { name: 'Oakshaw', kind: 'plain', neighbours: [7, 9, 10, 11] },
  9: { name: 'Millbrook', kind: 'plain', neighbours: [7, 8, 10] },
  10: { name: 'Fort Sable', kind: 'fort', neighbours: [8, 9, 11, 30] },
  11: { name: 'Fallow', kind: 'plain', neighbours: [8, 10, 12] },
  12: { name: 'Wolf Pass', kind: 'plain', neighbours: [11, 13] },
  13: { name: 'Greyscar', kind: 'plain', neighbours: [12, 14] },
  14: { name: 'Kiln Hills', kind: 'plain', neighbours: [1, 13] },
  15: { name: 'Foxmoor', kind: 'plain', neighbours: [1, 2, 16] },
  16: { name: 'High Tor', kind: 'plain', neighbours: [15, 17] },
  17: { name: 'Fort Boreal', kind: 'fort', neighbours: [16, 18, 19] },
  18: { name: 'Northcape', kind: 'plain', neighbours: [17, 19] },
  19: { name: 'Pinewood', kind: 'plain', neighbours: [17, 18, 20] },
  20: { name: 'Coldwater', kind: 'plain', neighbours: [19, 21, 23] },
  21: { name: 'Longmere', kind: 'plain', neighbours: [20, 22, 23] },
  22: { name: 'Reedham', kind: 'plain', neighbours: [3, 21] },
  23: { name: 'Windgap', kind: 'plain', neighbours: [20, 21, 24] },
  24: { name: 'Barrows', kind: 'plain', neighbours: [23, 25, 29] },
  25: { name: 'Elkwood', kind: 'plain', neighbours: [24, 26, 29] },
  26: { name: 'Gull Point', kind: 'plain', neighbours: [25, 27, 29] },
  27: { name: 'Saltmarsh', kind: 'plain', neighbours: [26, 28, 29] },
  28: { name: 'Willows', kind: 'plain', neighbours: [6, 27] },
  29: { name: 'Fort Alder', kind: 'fort', neighbours: [24, 25, 26, 27] },
  30: { name: 'Sandspit', kind: 'plain', neighbours: [10, 31] },
  31: { name: 'Land’s End', kind: 'plain', neighbours: [30] },
};

export const TERRITORIES: readonly number[] = Object.keys(MAP).map(Number);
export const FORTS = TERRITORIES.filter((id) => MAP[id].kind === 'fort');

/** Blue's base, then Red's. */
export const BASES = [6, 1] as const;

export function nameOf(id: number): string {
  return MAP[id]?.name ?? `territory ${id}`;
}
