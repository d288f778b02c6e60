import { QuickRandom } from 'turnhall/sdk';
import { botsOf, simulateMatch } from 'turnhall/testing';
import { expect, test } from 'vitest';
import { cards, dealt, fought, party, SECOND_SWEEP, SWEEP, TO_THE_RESHUFFLE } from '../duel.fixture.ts';
import mastr from '../index.ts';

test.each([...botsOf(mastr)])('%s plays legal matches to their end', (level, bot) => {
  for (let index = 0; index < 30; index++) {
    const { match } = simulateMatch(mastr, { seats: 2, seed: `${level}-${index}` }, [bot, bot]);
    expect(match.result).not.toBeNull();
  }
});

test('easy sends its highest ranks', () => {
  expect(dealt().advice('easy', 0).party.sort()).toEqual(cards('a2 r3 s2'));
});

test.each(['normal', 'hard'])('%s counts the discards', (level) => {
  // Of s1 r2 a3 t3 m5 s4 t5 r5, Archer 4 beats five, Templar 2 three, and the others four.
  const { party: sent } = fought(dealt(), SWEEP, SECOND_SWEEP).advice(level, 0);
  expect(sent).toContain('archer-4');
  expect(sent).not.toContain('templar-2');
});

test('hard remembers which cards missed the reshuffle', () => {
  // Seat 1 must hold r2 m5 t5. Archer 4 beats one of them; its sorcerer and its rogues beat two.
  const duel = fought(dealt(), ...TO_THE_RESHUFFLE);
  expect(duel.advice('hard', 0).party).not.toContain('archer-4');
});

test('hard sends its party in every order', () => {
  const duel = dealt();
  const orders = new Set(Array.from({ length: 60 }, () => duel.advice('hard', 0).party.join()));
  expect(orders.size).toBeGreaterThanOrEqual(6);
});

test('the estimate favours the leader, and is certain once the match is over', () => {
  const random = new QuickRandom('estimate');
  const duel = fought(dealt(), SWEEP, SECOND_SWEEP);
  expect(mastr.estimate?.(duel.state, random)[0]).toBeGreaterThan(0.8);
  duel.play(0, party('a1 t2 s3')).play(1, party('s1 a3 t3'));
  expect(mastr.estimate?.(duel.state, random)).toEqual([1, 0]);
});
