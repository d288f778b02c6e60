import { expect, test } from 'vitest';
import { cards, dealt, fought, SECOND_SWEEP, SWEEP, TO_THE_RESHUFFLE } from '../duel.fixture.ts';
import type { DuelView } from '../rules/types.ts';
import { animation, revealOf, type ShownBattle } from './animation.ts';

/** Each step of a reveal that seat 0 is shown when the `fresh` battles arrive at once. */
function scenes(past: string[], fresh: string[]): (DuelView & { reveal: ShownBattle })[] {
  const duel = fought(dealt(), ...past);
  const [before, known] = [structuredClone(duel.view(0)), duel.events(0).length];
  const events = fought(duel, ...fresh)
    .events(0)
    .slice(known);
  return events.flatMap((event, index) => {
    const [told, upcoming] = [events.slice(0, index), events.slice(index + 1)];
    const playing = { before, after: duel.view(0), event, index, told, upcoming, ms: 1 };
    const reveal = revealOf(playing);
    return reveal ? { ...animation.view(playing), reveal } : [];
  });
}

test('skirmishes are turned one by one, and the score keeps pace', () => {
  const shown = scenes([], ['r3 t1 s2 v r1 t4 s5']);
  expect(shown.map(({ reveal }) => reveal.revealed)).toEqual([0, 1, 2, 3, 3]);
  expect(shown.map(({ scores }) => scores.join('–'))).toEqual(['0–0', '1–0', '1–1', '1–2', '1–3']);
});

test('neither the piles nor the hand run ahead of a reveal', () => {
  for (const scene of scenes([], [SWEEP])) {
    expect(scene).toMatchObject({ deckSize: 15, discards: [], battles: [] });
    expect(scene.hands[0]).toEqual(cards('a2 t1'));
  }
});

test('the reshuffle waits for the reveal too', () => {
  const [scene] = scenes([SWEEP, SECOND_SWEEP], TO_THE_RESHUFFLE.slice(2));
  expect([scene.deckSize, scene.discards.length]).toEqual([3, 12]);
});

test('battles that arrive together are shown in turn', () => {
  const decided = scenes([], [SWEEP, SECOND_SWEEP]).filter(({ reveal }) => reveal.decided);
  expect(decided.map(({ reveal, scores }) => [reveal.number, scores])).toEqual([
    [1, [4, 0]],
    [2, [8, 0]],
  ]);
});
