import { type StagedMatch, stage } from 'turnhall/testing';
import game from './index.ts';
import { TERRITORIES } from './rules/map.ts';
import type { Board, Quest } from './rules/types.ts';

const OWNERS = { B: 0, R: 1, N: 'neutral' };
const LETTERS = { 0: 'B', 1: 'R', neutral: 'N' };

/** Reads `6:B3 1:R4 10:N3` as the `territories` of a preset. */
export function territoriesOf(position: string): object {
  return Object.fromEntries(
    [...position.matchAll(/(\d+):([BRN])(\d+)/g)].map(([, id, letter, units]) => [
      id,
      { owner: OWNERS[letter], units: Number(units) },
    ]),
  );
}

export function positionOf({ owners, units }: Board): string {
  return TERRITORIES.flatMap((id) => (owners[id] === null ? [] : `${id}:${LETTERS[owners[id]]}${units[id]}`)).join(' ');
}

export function questAt(
  position?: string,
  { preset, ...setup }: { preset?: object; options?: object; dice?: number[]; seed?: string } = {},
): StagedMatch<Quest> {
  return stage(game, { ...setup, preset: position ? { ...preset, territories: territoriesOf(position) } : preset });
}
