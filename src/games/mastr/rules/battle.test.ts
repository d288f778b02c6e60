import { QuickRandom } from 'turnhall/sdk';
import { stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import { cards, DECK, dealt, fought, party, SECOND_SWEEP, SWEEP, TO_THE_RESHUFFLE } from '../duel.fixture.ts';
import mastr from '../index.ts';

const SAME_CLASSES = 'r3 t1 s2 v r1 t4 s5';

describe('the deal', () => {
  test('goes by turns, seat 0 first', () => {
    const { hands, deck } = dealt().state;
    expect(hands).toEqual([cards('m1 s2 r3 a2 t1'), cards('a5 t4 m4 s5 r1')]);
    expect(deck).toEqual(cards('m2 a1 s1 t2 r2 m3 a3 s3 t3 r4 m5 a4 s4 t5 r5'));
  });

  test('follows the seed', () => {
    const deal = (seed: string): unknown => stage(mastr, { seed }).state;
    expect(deal('one')).toEqual(deal('one'));
    expect(deal('one')).not.toEqual(deal('two'));
  });

  test.each([
    [{ deck: DECK.slice(1) }, 'all 25 cards once each'],
    [{ deck: DECK.with(0, DECK[1]) }, 'all 25 cards once each'],
    [{ scores: [10, 0] }, 'scores.0'],
    [{ scores: [0, -1] }, 'scores.1'],
    [{ scores: [3] }, 'scores'],
  ])('refuses faulty preset %#', (preset, fault) => {
    expect(() => stage(mastr, { preset })).toThrow(fault);
  });
});

describe('a battle', () => {
  test('a sweep pays 4–0 whatever the ranks, and the loser draws first', () => {
    const { scores, hands, deck, discards } = fought(dealt(), SWEEP).state;
    expect(scores).toEqual([4, 0]);
    expect(hands).toEqual([cards('a2 t1 a1 t2 m3'), cards('s5 r1 m2 s1 r2')]);
    expect(deck).toHaveLength(9);
    expect(discards).toEqual(cards('m1 a5 s2 t4 r3 m4'));
  });

  test('two skirmishes of three pay 3–1', () => {
    expect(fought(dealt(), 'm1 s2 a2 v a5 t4 m4').state.scores).toEqual([3, 1]);
  });

  test('the same cards in another order turn the battle round', () => {
    const { scores, hands } = fought(dealt(), 'm1 s2 r3 v m4 a5 t4').state;
    expect(scores).toEqual([0, 4]);
    expect(hands).toEqual([cards('a2 t1 m2 s1 r2'), cards('s5 r1 a1 t2 m3')]);
  });

  test('rank decides within a class', () => {
    const { scores, battles } = fought(dealt(), SAME_CLASSES).state;
    expect(scores).toEqual([1, 3]);
    expect(battles[0].skirmishes.map(({ winner }) => winner)).toEqual([0, 1, 1]);
  });

  test('who commits first makes no difference', () => {
    const duel = dealt().play(1, party('a5 t4 m4')).play(0, party('m1 s2 r3'));
    expect(duel.state).toEqual(fought(dealt(), SWEEP).state);
  });

  test('others learn that a seat has committed, and nothing else', () => {
    const one = dealt().play(0, party('m1 s2 r3'));
    const other = dealt().play(0, party('t1 a2 m1'));
    expect(one.view(1)).toMatchObject({ scores: [0, 0], committed: [true, false] });
    for (const viewer of [1, null]) {
      expect(one.picture(viewer)).toEqual(other.picture(viewer));
      expect(one.events(viewer)).toEqual(other.events(viewer));
    }
  });

  test('a second battle draws on down the deck', () => {
    const { scores, hands, deck } = fought(dealt(), SWEEP, SECOND_SWEEP).state;
    expect(scores).toEqual([8, 0]);
    expect(hands).toEqual([cards('a1 t2 s3 r4 a4'), cards('s1 r2 a3 t3 m5')]);
    expect(deck).toEqual(cards('s4 t5 r5'));
  });

  test('the discards are shuffled only when the deck runs out in mid-draw', () => {
    const duel = fought(dealt(), ...TO_THE_RESHUFFLE);
    const { scores, hands, deck, discards } = duel.state;
    expect(scores).toEqual([8, 4]);
    expect(hands[0].slice(0, 4)).toEqual(cards('r4 a4 s4 r5'));
    expect(hands[1].slice(0, 3)).toEqual(cards('r2 m5 t5'));
    expect([...hands, deck, discards].map(({ length }) => length)).toEqual([5, 5, 15, 0]);
    expect(duel.events().filter(({ type }) => type === 'reshuffled')).toEqual([{ type: 'reshuffled', count: 18 }]);
  });

  test('a player out of time may commit any of the sixty parties', () => {
    const [{ state }, random] = [dealt(), new QuickRandom('late')];
    const parties = Array.from({ length: 1000 }, () => mastr.fallback(state, 0, random).party.join());
    expect(new Set(parties).size).toBe(60);
  });
});

describe('a refusal', () => {
  test('a commit is final', () => {
    const duel = dealt().play(0, party('m1 s2 r3'));
    expect(() => duel.play(0, party('m1 s2 a2'))).toThrow('a commit is final');
    expect(duel.state.parties[0]).toEqual(cards('m1 s2 r3'));
  });

  test('reads the same whether the card is in the other hand or in the deck', () => {
    const buried = stage(mastr, { preset: { deck: DECK.with(1, DECK[24]).with(24, DECK[1]) } });
    for (const duel of [dealt(), buried])
      expect(duel.refusal(0, party('m1 s2 a5'))).toEqual({
        code: 'notInHand',
        message: 'Archer 5 is not in your hand.',
      });
  });

  test.each([
    [party('m1 m1 s2'), 'Mage 1 can take only one place in a party.'],
    [party('m1 s2'), 'A party is exactly 3 cards, not 2.'],
    [party('m1 s2 r3 a2'), 'A party is exactly 3 cards, not 4.'],
    [{ type: 'commit', party: ['mage-6', 'sorcerer-2', 'rogue-3'] }, 'there is no such card'],
    [{ type: 'flee' }, 'cannot be used at "type"'],
  ])('%j changes nothing', (action, why) => {
    const duel = dealt();
    expect(() => duel.play(0, action)).toThrow(why);
    expect(duel.state).toEqual(dealt().state);
  });

  test('a played card is gone', () => {
    expect(fought(dealt(), SWEEP).refusal(0, party('m1 a2 t1'))?.code).toBe('notInHand');
  });
});

describe('the end', () => {
  test('three sweeps are the shortest match, and nobody draws after it', () => {
    const duel = fought(dealt(), SWEEP, SECOND_SWEEP, 'a1 t2 s3 v s1 a3 t3');
    expect(duel.state.scores).toEqual([12, 0]);
    expect(duel.result?.winners).toEqual([0]);
    expect(duel.state.hands).toEqual([cards('r4 a4'), cards('r2 m5')]);
    expect(duel.refusal(0, party('r4 a4 s4'))?.code).toBe('matchOver');
  });

  test.each([
    ['equal scores are a draw, whoever touched 10 first', [9, 7], [10, 10], []],
    ['the higher score wins when both reach 10', [9, 9], [10, 12], [1]],
    ['the loser of the last battle can win the match', [9, 2], [10, 5], [0]],
  ])('%s', (_name, before, after, winners) => {
    const duel = fought(dealt(before), SAME_CLASSES);
    expect(duel.state.scores).toEqual(after);
    expect(duel.result?.winners).toEqual(winners);
  });

  test('points for the high-score board grow battle by battle, to a win in the fourth', () => {
    const duel = dealt();
    const totals = [...TO_THE_RESHUFFLE, 'r4 a4 s4 v m5 r2 t5'].map((battle) =>
      mastr.points?.(fought(duel, battle).state),
    );
    expect(totals).toEqual([
      [4, 0],
      [8, 0],
      [8, 4],
      [12, 4],
    ]);
    expect(duel.state.scores).toEqual([12, 4]);
    expect(duel.result?.winners).toEqual([0]);
  });

  test('starting scores are not points earned', () => {
    expect(mastr.points?.(fought(dealt([5, 5]), SWEEP).state)).toEqual([4, 0]);
  });
});
