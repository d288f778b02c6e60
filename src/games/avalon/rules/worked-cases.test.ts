import { stage } from 'turnhall/testing';
import { describe, expect, test } from 'vitest';
import avalon from '../index.ts';
import { Table, tableA, tableA3, tableB, tableB3, tableC, tableL } from '../tables.fixture.ts';

const shown = (table: Table, seats: number[]) => seats.map((seat) => table.view(seat).me?.shown);
const refused = (table: Table, seat: number, action: unknown) => table.refusal(seat, action)?.code;
const propose = (team: number[]) => ({ type: 'propose', team });
const card = (success: boolean) => ({ type: 'quest', success });
const aimed = (type: string) => (target: number | null) => ({ type, target });
const [name, examine, give, turn] = ['assassinate', 'lady', 'giveExcalibur', 'useExcalibur'].map(aimed);

describe('the deal', () => {
  test('1: eight seats get Merlin, four servants, the Assassin and two minions', () => {
    expect(stage(avalon, { seats: 8 }).state.roles.toSorted()).toEqual([
      'assassin',
      'merlin',
      'minion',
      'minion',
      'servant',
      'servant',
      'servant',
      'servant',
    ]);
  });

  test('2: Merlin and the evil seats learn who is evil, and nobody else does', () => {
    expect(shown(tableA(), [0, 1, 2, 3, 4])).toEqual([[2, 4], [], [4], [], [2]]);
    expect(tableA().view()).toMatchObject({ me: null, roles: null, assassin: null });
  });

  test('23: Percival sees two seats, and only Merlin sees Oberon', () => {
    expect(shown(tableB(), [0, 1, 4, 5, 6])).toEqual([[4, 5, 6], [0, 5], [5], [4], []]);
  });

  test('24: Mordred is hidden from Merlin, and strikes before Morgana', () => {
    expect(shown(tableC(), [0, 3])).toEqual([[5], [0, 5]]);
    expect([4, 5].map((seat) => tableC().view(seat).assassin)).toEqual([4, null]);
  });

  test('25: three evil roles do not fit five seats', () => {
    const options = { morgana: true, mordred: true };
    expect(() => stage(avalon, { options })).toThrow('room for 2 evil roles, but 3');
    expect(stage(avalon, { options: { ...options, assassin: false } }).view().rolesInPlay).toEqual([
      'merlin',
      'servant',
      'servant',
      'morgana',
      'mordred',
    ]);
  });
});

describe('proposals and votes', () => {
  const halfVoted = () => tableA().propose([0, 1]).vote([3, 0, 4], true);

  test('3: a team of the wrong size, with a seat twice or missing, or from the wrong seat is refused', () => {
    const table = tableA();
    expect(refused(table, 0, propose([0, 1, 2]))).toBe('wrongTeamSize');
    expect(refused(table, 0, propose([1, 1]))).toBe('seatTwice');
    expect(refused(table, 0, propose([0, 5]))).toBe('noSuchSeat');
    expect(refused(table, 1, propose([0, 1]))).toBe('notYourDecision');
    expect(table.decisions).toMatchObject([{ seat: 0, kind: 'propose' }]);
  });

  test('4: a team is shown sorted, and everyone votes', () => {
    const table = tableA().propose([3, 1]);
    expect(table.view()).toMatchObject({ phase: 'vote', proposals: [{ team: [1, 3] }] });
    expect(table.awaited).toEqual([0, 1, 2, 3, 4]);
  });

  test('5: votes stay sealed although a majority is in', () => {
    const table = halfVoted();
    expect(table.view(1)).toMatchObject({
      phase: 'vote',
      done: [0, 3, 4],
      sealed: Array(5).fill(null),
      proposals: [{ votes: null }],
    });
    expect(refused(table, 3, { type: 'vote', approve: false })).toBe('alreadyVoted');
  });

  test('6: the last vote shows them all', () => {
    const table = halfVoted().vote([1, 2], false);
    expect(table.view()).toMatchObject({
      phase: 'quest',
      proposals: [{ approved: true, votes: [true, false, false, true, true] }],
    });
    expect(table.awaited).toEqual([0, 1]);
  });

  test('7: a tie rejects', () => {
    const table = tableC().propose([0, 5]).vote([0, 1, 5], true).vote([2, 3, 4], false);
    expect(table.view()).toMatchObject({ phase: 'propose', rejections: 1, quest: 1, leader: 0 });
  });

  test('8: five rejections win for evil', () => {
    expect(tableA().rejectTeams(5).result).toEqual({ reason: 'fiveRejections', winners: [2, 4] });
  });

  test('9: an approved team clears the count', () => {
    expect(tableA().rejectTeams(4).quest([0, 1]).rejectTeams(1).view()).toMatchObject({
      ending: null,
      quest: 2,
      rejections: 1,
      leader: 1,
    });
  });

  test('10: with no limit the lead keeps going round', () => {
    expect(tableA({ fiveRejections: 'noLimit' }).rejectTeams(5).view()).toMatchObject({
      ending: null,
      quest: 1,
      rejections: 5,
      leader: 0,
    });
  });

  test('11: the fifth team can go without a vote', () => {
    expect(tableA({ fiveRejections: 'fifthGoes' }).rejectTeams(4).propose([2, 4]).decisions).toMatchObject([
      { seat: 2, kind: 'quest' },
      { seat: 4, kind: 'quest' },
    ]);
  });
});

describe('quests', () => {
  const underWay = () => tableA().propose([1, 2]).approve();
  const twoAll = () => tableB3().quest([0, 1, 4, 6], [4, 6]);

  test('12: good cannot fail, and only the team plays', () => {
    const table = underWay();
    expect(refused(table, 1, card(false))).toBe('mustSucceed');
    expect(refused(table, 3, card(true))).toBe('notOnTeam');
    expect(table.awaited).toEqual([1, 2]);
  });

  test('13: nothing is shown until the last card is in', () => {
    const table = underWay().play(2, card(false));
    expect(table.picture()).toEqual(underWay().play(2, card(true)).picture());
    expect(table.view().quests).toEqual([]);
    expect(table.play(1, card(true)).view()).toMatchObject({
      quests: [{ fails: 1, succeeded: false }],
      quest: 2,
      leader: 1,
    });
  });

  test('14: evil may play success', () => {
    expect(tableA().quest([2, 4]).view().quests).toMatchObject([{ fails: 0, succeeded: true }]);
  });

  test('15: nobody off the team can tell who failed', () => {
    const [one, other] = [2, 4].map((seat) => tableA().quest([2, 4], [seat]));
    for (const viewer of [0, 1, 3, null]) {
      expect([one.picture(viewer), one.events(viewer)]).toEqual([other.picture(viewer), other.events(viewer)]);
    }
  });

  test('16: one fail does not sink the fourth quest at seven seats', () => {
    const table = tableB3().quest([0, 1, 2, 4], [4]);
    expect(table.view().quests[3]).toMatchObject({ fails: 1, succeeded: true });
    expect(table.decisions).toMatchObject([{ seat: 4, kind: 'assassinate' }]);
  });

  test('17: two fails do', () => {
    expect(twoAll().view().quests[3]).toMatchObject({ fails: 2, succeeded: false });
    expect(twoAll().view()).toMatchObject({ quest: 5, leader: 4 });
  });

  test('18: one fail is enough again on the fifth, and Oberon wins with evil', () => {
    expect(twoAll().quest([0, 1, 2, 6], [6]).result).toEqual({ reason: 'threeFails', winners: [4, 5, 6] });
  });

  test('19: at six seats one fail sinks the fourth quest', () => {
    const table = tableC().quest([0, 1]).quest([0, 1, 4], [4]).quest([0, 1, 2, 3]).quest([0, 1, 5], [5]);
    expect(table.view().quests[3]).toMatchObject({ fails: 1, succeeded: false });
  });
});

describe('the assassination', () => {
  test('20: only the assassin acts, and not on himself', () => {
    const table = tableA3();
    expect(refused(table, 4, name(0))).toBe('notYourDecision');
    expect(refused(table, 2, name(2))).toBe('notYourself');
    expect(refused(table, 3, propose([0, 1, 3]))).toBe('wrongPhase');
    expect(table.result).toBeNull();
  });

  test('21: naming Merlin wins for evil and shows everything', () => {
    const table = tableA3().play(2, name(0));
    expect(table.result).toEqual({ reason: 'merlinAssassinated', winners: [2, 4] });
    expect(table.view().roles).toEqual(table.state.roles);
    expect(table.view().quests.flatMap(({ cards }) => cards)).toEqual(Array(7).fill(true));
    expect(refused(table, 2, name(1))).toBe('matchOver');
  });

  test.each([1, 4])('22: naming seat %i is a miss', (target) => {
    expect(tableA3().play(2, name(target)).result).toEqual({ reason: 'assassinMissed', winners: [0, 1, 3] });
  });

  test('26: without Merlin the third success wins at once', () => {
    const table = new Table(['servant', 'servant', 'minion', 'servant', 'minion']);
    expect(table.quest([0, 1]).quest([0, 1, 3]).quest([1, 3]).result).toEqual({
      reason: 'threeSuccesses',
      winners: [0, 1, 3],
    });
  });
});

describe('the Lady of the Lake', () => {
  const afterOne = () => tableB({ ladyOfTheLake: true }).quest([0, 1]);
  const examined = () => afterOne().quest([0, 1, 2]).play(6, examine(5));

  test('27: she first acts after the second quest', () => {
    const table = afterOne();
    expect(table.view().phase).toBe('propose');
    expect(table.quest([0, 1, 2]).decisions).toMatchObject([{ seat: 6, kind: 'lady' }]);
    expect(refused(table, 2, propose([0, 1, 2]))).toBe('wrongPhase');
  });

  test('28: only her holder learns the side, and the target takes her', () => {
    const table = examined();
    expect([0, 1, 2, 3, 4, 5, 6, null].map((viewer) => table.view(viewer).examinations[0].side)).toEqual([
      null,
      null,
      null,
      null,
      null,
      null,
      'evil',
      null,
    ]);
    expect(table.view().lady).toBe(5);
    expect(table.decisions).toMatchObject([{ seat: 2, kind: 'propose' }]);
  });

  test('29: no holder, past or present, can be examined', () => {
    const table = examined().quest([0, 1, 4], [4]);
    expect(refused(table, 5, examine(6))).toBe('heldTheLady');
    expect(refused(table, 5, examine(5))).toBe('notYourself');
    expect(table.play(5, examine(0)).view(5).examinations[1].side).toBe('good');
  });

  test('30: she is not used after a third success', () => {
    expect(examined().quest([0, 1, 2]).decisions).toMatchObject([{ seat: 4, kind: 'assassinate' }]);
  });
});

describe('Excalibur', () => {
  const proposed = (team: number[]) => tableA({ excalibur: true }).propose(team);

  test('31: it goes to a team member other than the leader, before the vote', () => {
    const table = proposed([0, 2]);
    expect(refused(table, 0, give(0))).toBe('notYourself');
    expect(refused(table, 0, give(3))).toBe('targetNotOnTeam');
    expect(table.play(0, give(2)).view().phase).toBe('vote');
  });

  test('32: it can turn a good seat’s card into a fail', () => {
    const table = proposed([0, 2]).play(0, give(2)).approve().playCards();
    expect(refused(table, 2, turn(2))).toBe('notYourself');
    expect(table.play(2, turn(0)).view(2).quests).toMatchObject([{ fails: 1, succeeded: false, cards: [true, true] }]);
  });

  test('33: it can undo a fail, which only the bearer learns of', () => {
    const played = () => proposed([1, 2]).play(0, give(1)).approve().playCards([2]);
    const used = played().play(1, turn(2));
    expect(used.view(1).quests).toMatchObject([{ fails: 0, succeeded: true, cards: [true, false] }]);
    for (const viewer of [0, 3, 4, null]) expect(used.view(viewer).quests[0].cards).toEqual([null, null]);
    expect(played().play(1, turn(null)).view().quests).toMatchObject([{ fails: 1, succeeded: false }]);
  });
});

describe('the Lancelots', () => {
  const switched = () => tableL('hidden', [true, false, false, true, false]).quest([0, 2]).quest([0, 2, 3]);

  test('34: evil knows its Lancelot, who knows nobody', () => {
    const table = tableL('hidden');
    expect(shown(table, [0, 4, 1, 5])).toEqual([[4, 5, 6], [5, 6], [], []]);
    expect([0, 4, 1, 5].map((seat) => table.view(seat).me?.lancelot)).toEqual([null, 5, null, null]);
  });

  test('35: a switch changes who may fail, but not what was learned', () => {
    const table = switched().propose([0, 1, 5]).approve();
    expect(table.events()).toContainEqual({ type: 'loyaltyTurned', switched: true });
    expect(refused(table, 1, card(false))).toBeUndefined();
    expect(refused(table, 5, card(false))).toBe('mustSucceed');
    expect(shown(table, [0])).toEqual([[4, 5, 6]]);
  });

  test('36: a Lancelot wins with his present side', () => {
    expect(switched().quest([0, 2, 3]).play(4, name(2)).result).toEqual({
      reason: 'assassinMissed',
      winners: [0, 2, 3, 5],
    });
  });

  test('37: with open cards the evil Lancelot must fail, from the first quest on', () => {
    const table = tableL('open', [true, false, false, false, false]).propose([1, 5]).approve();
    expect(refused(table, 1, card(true))).toBe('mustFail');
    expect(refused(table, 5, card(false))).toBe('mustSucceed');
  });

  test('38: paired Lancelots know each other', () => {
    expect(tableL('paired').view(5).me).toMatchObject({ shown: [4, 6], lancelot: 1 });
    expect(tableL('paired').view(1).me).toMatchObject({ shown: [], lancelot: 5 });
    expect(tableL('paired').view(4).me).toMatchObject({ shown: [5, 6], lancelot: null });
  });
});

describe('when a clock runs out', () => {
  test('39: the leader takes the next seats, and voters approve', () => {
    const table = tableC().timeOut(5);
    for (const seat of table.awaited) table.timeOut(seat);
    expect(table.view().proposals).toMatchObject([{ team: [0, 5], approved: true, votes: Array(6).fill(true) }]);
  });

  test('40: the assassin names the next seat that he does not know', () => {
    const table = tableB().quest([0, 1]).quest([0, 1, 2]).quest([0, 1, 2]).timeOut(4);
    expect(table.view().target).toBe(6);
    expect(table.result).toEqual({ reason: 'assassinMissed', winners: [0, 1, 2, 3] });
  });
});
