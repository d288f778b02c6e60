import type { Random } from 'turnhall/sdk';
import { BOXES } from '../components/box.ts';
import { kindOf } from '../components/cards.ts';
import type { Geometry } from '../components/geometry.ts';
import type { Harbour, Terrain } from '../components/names.ts';
import type { Options } from '../state/options.ts';
import type { Preset } from '../state/preset-schema.ts';
import type { Island } from '../state/state.ts';

export function islandOf(tiles: readonly Terrain[], numbers: readonly number[], harbours: readonly Harbour[]): Island {
  const kinds = tiles.map((tile) => (tile === 'desert' ? -1 : kindOf(tile)));
  return { tiles, numbers, harbours, kinds };
}

function layTokens(geometry: Geometry, tiles: readonly Terrain[], tokens: readonly number[]): number[] {
  const numbers = tiles.map(() => 0);
  let next = 0;
  for (const hex of BOXES[geometry.size].spiral) {
    if (tiles[hex] !== 'desert') numbers[hex] = tokens[next++];
  }
  return numbers;
}

export function hasAdjacentRed(geometry: Geometry, numbers: readonly number[]): boolean {
  const red = (hex: number): boolean => numbers[hex] === 6 || numbers[hex] === 8;
  return geometry.hexes.some((hex) => red(hex.id) && hex.neighbours.some(red));
}

function placeNumbers(geometry: Geometry, tiles: readonly Terrain[], options: Options, chance: Random): number[] {
  const { tokens } = BOXES[geometry.size];
  if (options.numberPlacement === 'spiral') return layTokens(geometry, tiles, tokens);
  for (;;) {
    const numbers = layTokens(geometry, tiles, chance.shuffle([...tokens]));
    if (!options.noAdjacentRed || !hasAdjacentRed(geometry, numbers)) return numbers;
  }
}

export function makeIsland(geometry: Geometry, options: Options, preset: Preset, chance: Random): Island {
  const box = BOXES[geometry.size];
  const tiles = preset.tiles ?? chance.shuffle([...box.tiles]);
  const numbers = preset.numbers ?? placeNumbers(geometry, tiles, options, chance);
  const harbours =
    preset.harbours ?? (options.harbourPlacement === 'fixed' ? box.harbours : chance.shuffle([...box.harbours]));
  return islandOf(tiles, numbers, harbours);
}
