import { describe, expect, test } from 'vitest';
import type { Game } from '../engine/game.ts';
import { checkConformance } from './conformance.ts';
import { type Fists, fists, fistsPlan, total } from './fists.fixture.ts';
import type { ConformancePlan } from './plan.ts';

type Flaw = Partial<Game<Fists>>;

const checking =
  (flaw: Flaw, plan: Partial<ConformancePlan<Fists>> = {}) =>
  (): void =>
    checkConformance({ ...fists, ...flaw }, { ...fistsPlan, ...plan });

/** The honest `apply`, and then something more. */
const andThen = (more: Game<Fists>['apply']): Flaw => ({
  apply(...call) {
    fists.apply(...call);
    more(...call);
  },
});

const announcesTheGuess = andThen((_state, _seat, { guess }, { log }) =>
  log?.announce({ type: 'blurted', detail: guess }),
);

test('an honest game passes', () => {
  expect(checking({})).not.toThrow();
});

describe('a game fails if it leaks', () => {
  test.each<[string, Flaw, RegExp]>([
    [
      'a total in the view',
      {
        view: (state, viewer) => ({
          ...fists.view(state, viewer),
          done: [...fists.view(state, viewer).done, total(state) > 3],
        }),
      },
      /can tell an imagined state apart/,
    ],
    [
      'a whole secret in the view, which pins it in `imagine`',
      { view: (state, viewer) => ({ ...fists.view(state, viewer), coins: state.coins }) },
      /look different to viewer/,
    ],
    [
      'a sealed choice in the view, which the twins do not vary',
      { view: (state, viewer) => ({ ...fists.view(state, viewer), guesses: [...state.guesses] }) },
      /never varied[\s\S]*guesses/,
    ],
    [
      'a secret in an event',
      andThen((state, _seat, _action, { log }) => log?.announce({ type: 'clinked', detail: total(state) })),
      /events of .* tell viewer/,
    ],
    ['a sealed choice in an event', announcesTheGuess, /events of .* and of .* tell viewer/],
    [
      'the deal in an event',
      {
        setup(setup, effects) {
          const state = fists.setup(setup, effects);
          effects.log?.announce({ type: 'dealt', detail: [...state.coins] });
          return state;
        },
      },
      /look different to viewer/,
    ],
    [
      'a secret in a refusal',
      {
        check: (state, seat, action) =>
          fists.check(state, seat, action) && { code: total(state) > 3 ? 'tooLate' : 'alreadyGuessed' },
      },
      /tells seat \d a secret/,
    ],
    [
      'a secret in the id of a decision',
      {
        decisions: (state) =>
          fists.decisions(state).map((open) => ({ ...open, id: `guess-${state.coins[open.seat]}` })),
      },
      /can tell an imagined state apart/,
    ],
    [
      'a secret in what a seat is offered',
      { choices: (state, seat) => fists.choices(state, seat)?.filter((guess) => guess <= total(state)) ?? null },
      /can tell an imagined state apart/,
    ],
  ])('%s', (_, flaw, fault) => {
    expect(checking(flaw)).toThrow(fault);
  });
});

describe('a game fails if', () => {
  test.each<[string, Flaw, RegExp]>([
    ['it gets stuck', { result: () => null }, /Somebody must decide/],
    ['its fallback is illegal', { fallback: () => ({ guess: 9 }) }, /is offered|cannot be used/],
    ['it breaks its own invariant', andThen((state, seat) => state.coins.fill(5, seat)), /invariant/],
    ['a clone shares data with the state', { clone: (state) => ({ ...state }) }, /changed the match/],
    [
      'play depends on whether anybody is listening',
      andThen((state, seat, _action, { log }) => state.guesses.fill(log ? 0 : 1, seat, seat + 1)),
      /twin, saved and restored/,
    ],
    [
      'its words are broken',
      { words: { ...fists.words, prompt: (picture) => `Seat ${picture.view.coins[9]}` } },
      /words are broken/,
    ],
  ])('%s', (_, flaw, fault) => {
    expect(checking(flaw)).toThrow(fault);
  });

  test('it has secrets and lists none', () => {
    expect(checking({}, { secrets: {} })).toThrow('needs `secrets`');
  });
});

test('an event may tell more than the view if the plan says so', () => {
  expect(checking(announcesTheGuess, { reveals: ['blurted'] })).not.toThrow();
});

test('a failure names a seed that repeats it', () => {
  const faultOf = (only?: string): string => {
    try {
      checking(announcesTheGuess, { only })();
      return 'none';
    } catch (error) {
      return String(error);
    }
  };
  const seed = /only: '(.+)'/.exec(faultOf())?.[1];
  expect(seed).toBeDefined();
  expect(faultOf(seed)).toBe(faultOf());
});
