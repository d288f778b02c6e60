import * as z from 'zod';
import { counted, phrase, who } from '../i18n/phrase.ts';
import type { Game, Seat } from './game.ts';

interface Heap {
  stones: number;
  turn: Seat;
}

export interface Nim {
  state: Heap;
  options: { base: number };
  preset: { stones?: number };
  action: { take: number };
  view: Heap;
  choices: { most: number };
  event: { type: 'took'; seat: Seat; count: number };
  refusal: { code: 'notYourTurn'; turn: Seat } | { code: 'tooFew' };
}

const MOST = 3;

/**
 * Take one to three stones, and whoever takes the last wins: so leave a multiple of four. The heap starts at
 * `base` and a die.
 */
export const nim: Game<Nim> = {
  info: {
    id: 'nim',
    name: 'Nim',
    tagline: 'Take the last stone.',
    credit: 'Traditional',
    seats: { min: 2, max: 2, usual: 2 },
    minutes: { min: 1, max: 1 },
    secrets: false,
  },
  rulesVersion: 1,
  schemas: {
    options: z.strictObject({ base: z.int().min(0).default(4) }),
    preset: z.strictObject({ stones: z.int().optional() }),
    action: z.object({ take: z.int().min(1).max(MOST) }),
    view: z.object({ stones: z.int(), turn: z.int() }),
  },
  words: {
    event: ({ seat, count }) => ({ text: phrase`${who(seat)} takes ${count}.` }),
    refusal: (refusal) =>
      refusal.code === 'notYourTurn' ? phrase`It is ${who(refusal.turn)}’s turn.` : 'There are too few stones.',
    prompt: () => 'Take stones',
    result: ({ winners }) => phrase`${who(winners)} wins.`,
    action: ({ take }) => `Take ${take}`,
    board: ({ stones }) => [counted(stones, 'stone')],
  },
  checkSetup: ({ preset }) => (preset.stones === 0 ? { code: 'tooFew' } : undefined),
  setup: ({ options, preset }, { chance }) => ({ stones: preset.stones ?? options.base + chance.die(), turn: 0 }),
  decisions: ({ stones, turn }) => (stones > 0 ? [{ seat: turn, id: `heap-${stones}`, kind: 'take' }] : []),
  choices: ({ stones, turn }, seat) => (seat === turn ? { most: Math.min(MOST, stones) } : null),
  check({ stones, turn }, seat, { take }) {
    if (seat !== turn) return { code: 'notYourTurn', turn };
    return take > stones ? { code: 'tooFew' } : undefined;
  },
  apply(heap, seat, { take }, { log }) {
    heap.stones -= take;
    heap.turn = 1 - seat;
    log?.announce({ type: 'took', seat, count: take });
  },
  fallback: () => ({ take: 1 }),
  view: ({ stones, turn }) => ({ stones, turn }),
  result: ({ stones, turn }) => (stones > 0 ? null : { winners: [1 - turn], reason: 'lastStone' }),
  clone: (heap) => ({ ...heap }),
  listActions: ({ most }) => Array.from({ length: most }, (_, index) => ({ take: index + 1 })),
  imagine: (view) => ({ ...view }),
  invariants: ({ stones }) => (stones < 0 ? ['The heap is overdrawn.'] : []),
};
