import * as z from 'zod';
import type { Game, Seat } from '../engine/game.ts';
import type { ConformancePlan } from './plan.ts';

// Fists: each of three seats is dealt up to two coins, unseen, and seals a guess at the total.

const SEATS = [0, 1, 2];
const GUESSES = [0, 1, 2, 3, 4, 5, 6];
const hiddenNumbers = z.array(z.int().nullable());
const viewSchema = z.strictObject({ coins: hiddenNumbers, guesses: hiddenNumbers, done: z.array(z.boolean()) });

export interface Fists {
  state: { coins: number[]; guesses: (number | null)[] };
  options: Record<string, never>;
  preset: { coins?: number[] };
  action: { guess: number };
  view: z.infer<typeof viewSchema>;
  choices: number[];
  event: { type: string; detail: unknown };
  refusal: { code: string };
}

export const total = ({ coins }: Fists['state']): number => coins.reduce((sum, held) => sum + held);
const stillToGuess = ({ guesses }: Fists['state']): Seat[] => SEATS.filter((seat) => guesses[seat] === null);

export const fists: Game<Fists> = {
  info: {
    id: 'fists',
    name: 'Fists',
    tagline: 'Guess the coins.',
    credit: 'Traditional.',
    seats: { min: 3, max: 3, usual: 3 },
    minutes: { min: 1, max: 1 },
    secrets: true,
  },
  rulesVersion: 1,
  schemas: {
    options: z.strictObject({}),
    preset: z.strictObject({ coins: z.array(z.int()).optional() }),
    action: z.strictObject({ guess: z.int().min(0).max(6) }),
    view: viewSchema,
  },
  words: {
    event: ({ type }) => ({ text: type }),
    refusal: ({ code }) => code,
    prompt: () => 'Guess the total.',
    result: ({ reason }) => reason,
    action: ({ guess }) => `Guess ${guess}`,
    board: () => ['Three fists.'],
  },
  setup: ({ preset }, { chance }) => ({
    coins: preset.coins ?? SEATS.map(() => chance.int(3)),
    guesses: SEATS.map(() => null),
  }),
  decisions: (state) => stillToGuess(state).map((seat) => ({ seat, id: 'guess', kind: 'guess' })),
  choices: (state, seat) => (state.guesses[seat] === null ? GUESSES : null),
  check: (state, seat) => (state.guesses[seat] === null ? undefined : { code: 'alreadyGuessed' }),
  apply(state, seat, { guess }, { log }) {
    state.guesses[seat] = guess;
    log?.confide([seat], { type: 'guessed', detail: [seat, guess] }, { type: 'guessed', detail: [seat] });
  },
  fallback: (_state, _seat, random) => ({ guess: random.pick(GUESSES) }),
  view(state, viewer) {
    const open = viewer === 'all' || stillToGuess(state).length === 0;
    const mask = (values: (number | null)[]) => values.map((value, seat) => (open || seat === viewer ? value : null));
    return {
      coins: mask(state.coins),
      guesses: mask(state.guesses),
      done: state.guesses.map((guess) => guess !== null),
    };
  },
  result: (state) =>
    stillToGuess(state).length > 0
      ? null
      : { winners: SEATS.filter((seat) => state.guesses[seat] === total(state)), reason: 'opened' },
  clone: ({ coins, guesses }) => ({ coins: [...coins], guesses: [...guesses] }),
  listActions: (guesses) => guesses.map((guess) => ({ guess })),
  imagine: (view, _events, _seat, random) => ({
    coins: view.coins.map((held) => held ?? random.int(3)),
    guesses: view.guesses.map((guess, seat) => guess ?? (view.done[seat] ? random.pick(GUESSES) : null)),
  }),
  invariants: (state) => (state.coins.every((held) => held >= 0 && held <= 2) ? [] : ['A fist holds too many coins.']),
};

export const fistsPlan: ConformancePlan<Fists> = {
  tables: [{ seats: 3 }],
  matches: 20,
  secrets: { coins: (state) => state.coins, guesses: (state) => state.guesses },
  sealed: ['guess'],
  twins(random) {
    const guess = random.pick(GUESSES);
    const twin = (coins: number[]) => ({
      seats: 3,
      seed: 'twin',
      preset: { coins },
      actions: SEATS.map((seat) => ({ seat, action: { guess } })),
    });
    return { matches: [twin([1, 0, 2]), twin([1, 2, 1])], viewers: [0, null] };
  },
};
