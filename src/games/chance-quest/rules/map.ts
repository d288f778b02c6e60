import type { Phrase } from 'turnhall/sdk';
import { msg } from '../text.ts';
export interface Territory {
  name: Phrase;
  kind: 'base' | 'fort' | 'plain';
  neighbours: readonly number[];
}

/** The classic map, by territory id. Every border works in both directions. */
export const MAP: Readonly<Record<number, Territory>> = {
  1: { name: msg('territory.emberhold'), kind: 'base', neighbours: [2, 14, 15] },
  2: { name: msg('territory.ashgate'), kind: 'plain', neighbours: [1, 3, 15] },
  3: { name: msg('territory.crossways'), kind: 'plain', neighbours: [2, 4, 22] },
  4: { name: msg('territory.midford'), kind: 'plain', neighbours: [3, 5, 7] },
  5: { name: msg('territory.barleigh'), kind: 'plain', neighbours: [4, 6] },
  6: { name: msg('territory.tidehold'), kind: 'base', neighbours: [5, 28] },
  7: { name: msg('territory.southmarch'), kind: 'plain', neighbours: [4, 8, 9] },
  8: { name: msg('territory.oakshaw'), kind: 'plain', neighbours: [7, 9, 10, 11] },
  9: { name: msg('territory.millbrook'), kind: 'plain', neighbours: [7, 8, 10] },
  10: { name: msg('territory.fortSable'), kind: 'fort', neighbours: [8, 9, 11, 30] },
  11: { name: msg('territory.fallow'), kind: 'plain', neighbours: [8, 10, 12] },
  12: { name: msg('territory.wolfPass'), kind: 'plain', neighbours: [11, 13] },
  13: { name: msg('territory.greyscar'), kind: 'plain', neighbours: [12, 14] },
  14: { name: msg('territory.kilnHills'), kind: 'plain', neighbours: [1, 13] },
  15: { name: msg('territory.foxmoor'), kind: 'plain', neighbours: [1, 2, 16] },
  16: { name: msg('territory.highTor'), kind: 'plain', neighbours: [15, 17] },
  17: { name: msg('territory.fortBoreal'), kind: 'fort', neighbours: [16, 18, 19] },
  18: { name: msg('territory.northcape'), kind: 'plain', neighbours: [17, 19] },
  19: { name: msg('territory.pinewood'), kind: 'plain', neighbours: [17, 18, 20] },
  20: { name: msg('territory.coldwater'), kind: 'plain', neighbours: [19, 21, 23] },
  21: { name: msg('territory.longmere'), kind: 'plain', neighbours: [20, 22, 23] },
  22: { name: msg('territory.reedham'), kind: 'plain', neighbours: [3, 21] },
  23: { name: msg('territory.windgap'), kind: 'plain', neighbours: [20, 21, 24] },
  24: { name: msg('territory.barrows'), kind: 'plain', neighbours: [23, 25, 29] },
  25: { name: msg('territory.elkwood'), kind: 'plain', neighbours: [24, 26, 29] },
  26: { name: msg('territory.gullPoint'), kind: 'plain', neighbours: [25, 27, 29] },
  27: { name: msg('territory.saltmarsh'), kind: 'plain', neighbours: [26, 28, 29] },
  28: { name: msg('territory.willows'), kind: 'plain', neighbours: [6, 27] },
  29: { name: msg('territory.fortAlder'), kind: 'fort', neighbours: [24, 25, 26, 27] },
  30: { name: msg('territory.sandspit'), kind: 'plain', neighbours: [10, 31] },
  31: { name: msg('territory.landsEnd'), kind: 'plain', neighbours: [30] },
};

export const TERRITORIES: readonly number[] = Object.keys(MAP).map(Number);
export const FORTS = TERRITORIES.filter((id) => MAP[id].kind === 'fort');

/** Blue's base, then Red's. */
export const BASES = [6, 1] as const;

export function nameOf(id: number): Phrase {
  return MAP[id]?.name ?? msg('territory.unknown', { id });
}
