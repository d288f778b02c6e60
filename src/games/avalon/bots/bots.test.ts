import { plainText, QuickRandom } from 'turnhall/sdk';
import { botsOf, simulateMatch, stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import avalon from '../index.ts';
import { type Table, tableA, tableB, tableB3, tableL } from '../tables.fixture.ts';
import { beliefFrom, suspicion } from './belief.ts';
import { estimate } from './estimate.ts';
import { remarks } from './remarks.ts';

const suspicions = (table: Table, viewer: number | null) => {
  const belief = beliefFrom(table.view(viewer), 0.5);
  return table.state.roles.map((_, seat) => Number(suspicion(belief, seat).toFixed(3)));
};

const TABLES = [
  { seats: 5 },
  { seats: 6, options: { merlin: false, percival: true, morgana: true, fiveRejections: 'noLimit' } },
  { seats: 7, options: { percival: true, morgana: true, oberon: true, ladyOfTheLake: true, excalibur: true } },
  { seats: 8, options: { lancelots: 'open', excalibur: true, fiveRejections: 'fifthGoes' } },
  { seats: 9, options: { lancelots: 'paired', assassin: false, mordred: true, oberon: true } },
  { seats: 10, options: { lancelots: 'hidden', percival: true, morgana: true, mordred: true, ladyOfTheLake: true } },
];

function botMatch(table: (typeof TABLES)[number], levels: string[], seed: string) {
  const bots = Array.from({ length: table.seats }, (_, seat) =>
    botsOf(avalon).get(levels[seat % levels.length]),
  ).filter((bot) => bot !== undefined);
  return simulateMatch(avalon, { ...table, seed }, bots, 2000);
}

describe('a belief', () => {
  test('starts from what the role was shown', () => {
    expect(suspicions(tableA(), 0)).toEqual([0, 0, 1, 0, 1]);
    expect(suspicions(tableA(), 1)).toEqual([0.5, 0, 0.5, 0.5, 0.5]);
    expect(suspicions(tableB(), 1)).toEqual([0.5, 0, 0.5, 0.5, 0.5, 0.5, 0.5]);
    expect(suspicions(tableB(), 4)).toEqual([0.2, 0.2, 0.2, 0.2, 1, 1, 0.2]);
  });

  test('is sure of the only companion on a failed quest', () => {
    expect(suspicions(tableA().quest([1, 2], [2]), 1)[2]).toBe(1);
  });

  test('never clears a seat for behaving well', () => {
    const [first] = suspicions(tableA().quest([0, 1]).quest([0, 1, 3]), null);
    expect(first).toBeGreaterThan(0);
    expect(first).toBeLessThan(0.4);
  });

  test('allows for a fail that Excalibur made', () => {
    const table = tableA({ excalibur: true })
      .propose([0, 1])
      .play(0, { type: 'giveExcalibur', target: 1 })
      .approve()
      .playCards();
    expect(suspicions(table.play(1, { type: 'useExcalibur', target: 0 }), 0)[1]).toBe(0);
    expect(suspicions(table, 1)[0]).toBeLessThan(0.5);
  });

  test('follows a Lancelot to the other side', () => {
    const table = tableL('hidden', [true, false, false, true, false]).quest([0, 2]).quest([0, 2, 3]);
    expect(suspicions(table, 4)[5]).toBe(0);
    expect(suspicions(table, 1)[1]).toBe(1);
  });
});

describe('the hard bot', () => {
  test('leads with itself and leaves out a team that failed twice over', () => {
    expect(tableA().quest([2, 4], [2, 4]).advice('hard', 1)).toEqual({ type: 'propose', team: [0, 1, 3] });
  });

  test('rejects a seat that it knows to be evil, but not on the fifth proposal', () => {
    const caught = () => tableA().quest([2, 3], [2]);
    expect(caught().propose([1, 2, 3]).advice('hard', 3)).toEqual({ type: 'vote', approve: false });
    expect(caught().rejectTeams(4).propose([1, 2, 3]).advice('hard', 3)).toEqual({ type: 'vote', approve: true });
  });

  test('leaves the fail to the lower of two partners', () => {
    const table = tableA().quest([0, 1]).propose([1, 2, 4]).approve();
    expect([2, 4].map((seat) => table.advice('hard', seat))).toMatchObject([{ success: false }, { success: true }]);
  });

  test('fails with its partner when the game is at stake, or when two fails are needed', () => {
    expect(tableA().quest([0, 1]).quest([0, 1, 3]).propose([2, 4]).approve().advice('hard', 4)).toMatchObject({
      success: false,
    });
    expect(tableB3().propose([0, 1, 4, 5]).approve().advice('hard', 5)).toMatchObject({ success: false });
  });

  test('names the seat whose votes were always right', () => {
    const table = tableA();
    for (const team of [
      [0, 2],
      [1, 4],
    ])
      table.propose(team).vote([3, 2, 4], false).vote([0, 1], true);
    table.quest([0, 1]).quest([0, 1, 3]).quest([1, 3]);
    expect(table.advice('hard', 2)).toEqual({ type: 'assassinate', target: 3 });
  });
});

test.each(TABLES)('bots of all levels finish legal matches at $seats seats', (table) => {
  for (const levels of [['hard'], ['easy', 'hard', 'normal', 'random'], ['normal'], ['easy']]) {
    expect(botMatch(table, levels, levels.join()).match.result).not.toBeNull();
  }
});

test('the estimate follows the score and ends at the result', () => {
  const [ahead, behind] = [tableA().quest([0, 1]), tableA().quest([0, 2], [2])].map(({ state }) => estimate(state));
  expect(ahead[0]).toBeGreaterThan(behind[0]);
  expect(ahead[0] + ahead[2]).toBeCloseTo(1);
  expect(estimate(tableA().rejectTeams(5).state)).toEqual([0, 0, 1, 0, 1]);
});

test('remarks are short, varied and less frequent than proposals, votes and cards', () => {
  const random = new QuickRandom('remarks');
  const said: string[] = [];
  let actions = 0;
  for (const setup of TABLES) {
    const table = stage(avalon, { ...setup, seed: 'talk' });
    for (const move of botMatch(setup, ['normal'], 'talk').moves) {
      const heard = table.events().length;
      const events = table.play(move.seat, move.action).events();
      actions++;
      for (let seat = 0; seat < setup.seats; seat++) {
        const remark = remarks.after({ seat, view: table.view(), events, fresh: events.slice(heard), random });
        if (remark) said.push(plainText(remark));
      }
    }
  }
  expect(said.filter((line) => line.length > 100 || /undefined|quest 0/.test(line))).toEqual([]);
  expect(new Set(said.map((line) => line.replace(/\d/g, ''))).size).toBeGreaterThan(20);
  expect(said.length).toBeLessThan(actions / 3);
});
