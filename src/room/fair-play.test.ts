import { describe, expect, test } from 'vitest';
import { parseMatchFile, replayMatch, verifiedResult } from '../engine/match-file.ts';
import { refusalOf, roundNim, runningTable, seatedTable } from './fair-play.fixture.ts';
import { memoryHost, person } from './memory-host.fixture.ts';

const MINUTE = 60_000;
const ids = (...indexes) => indexes.map((index) => person(index).id);

/** The result of a table's match file, once that has been written, read and verified. */
async function verified({ room, id }) {
  const file = parseMatchFile(JSON.parse(JSON.stringify(await room.matchFile(id))));
  return verifiedResult(file, replayMatch(roundNim, file));
}

/** Adds to a table's log as an earlier release would have, and loads it on a new host. */
async function reloadedWith({ host, store, clock, id, code }, entries, game = roundNim) {
  await host.close();
  store.logs.get(id).push(JSON.stringify({ at: clock.now(), entries }));
  const later = memoryHost(game, { store, clock });
  return { ...later, id, room: await later.host.room(code) };
}

describe('consent', () => {
  test('a table that is made rated after somebody sat down waits for them, and again after each change', async () => {
    const { run, picture } = await seatedTable({ seats: 3 }, 2);
    await run(0, 'configure', { settings: { rated: true } });
    await run(2, 'sit');
    await run(0, 'swapSeats', { seats: [1, 2] });
    expect(await refusalOf(run(0, 'start'))).toBe('needsConsent');
    expect((await picture()).awaitsConsent).toEqual(ids(1));
    await run(1, 'consent');
    await run(0, 'configure', { settings: { clock: { kind: 'live', scale: 0.1 } } });
    expect((await picture()).awaitsConsent).toEqual(ids(2, 1));
    for (const index of [1, 2]) await run(index, 'consent');
    await run(0, 'start');
    expect(await picture()).toMatchObject({ status: 'playing', rated: true });
  });

  test('sitting beside a bot is no consent to what the table becomes without it', async () => {
    const { run, picture } = await seatedTable({ seats: 3, rated: true }, 1);
    await run(0, 'seatBot', { bot: 'random' });
    await run(1, 'sit');
    expect(await picture()).toMatchObject({ rated: false, canBeRated: false });
    await run(0, 'clearSeat', { seat: 1 });
    await run(2, 'sit');
    expect(await refusalOf(run(0, 'start'))).toBe('needsConsent');
  });

  test('the rematch of a staged table is not rated', async () => {
    const { run, watch, code, clock } = await runningTable({ seats: 2, rated: true, seed: 'fixed' });
    const [page] = [await watch(code, person(0)), await watch(code, person(1))];
    await run(0, 'resign');
    await run(0, 'nextTable');
    await clock.advance(5_000);
    expect(page.state.scene.table).toMatchObject({ status: 'playing', staged: false, rated: false });
  });

  test('a rated table always has a clock', async () => {
    const { run, picture } = await seatedTable({ seats: 2, rated: true });
    await run(0, 'configure', { settings: { clock: { kind: 'none' } } });
    expect((await picture()).settings.clock).toEqual({ kind: 'live', scale: 1 });
  });
});

describe('leaving a rated match', () => {
  const WAYS = {
    resigns: ({ run }) => run(1, 'resign'),
    'gives up the seat': ({ run }) => run(1, 'giveUpSeat'),
    'deletes their data': ({ room }) => room.removeDeletedUser(person(1).id),
    'lets the clock run out': ({ clock }) => clock.advance(MINUTE, MINUTE),
  };

  test.each(Object.keys(WAYS))('whoever %s before everybody has moved aborts it', async (way) => {
    for (const seats of [2, 3]) {
      const table = await runningTable({ seats, rated: true }, 1);
      await WAYS[way](table);
      expect((await table.picture()).ending).toEqual({ kind: 'aborted', seats: [1] });
      expect(await verified(table)).toEqual({ winners: [], reason: 'aborted' });
    }
  });

  test.each(Object.keys(WAYS))('whoever later %s loses a duel at once', async (way) => {
    const table = await runningTable({ seats: 2, rated: true });
    await table.move(0);
    await WAYS[way](table);
    expect((await verified(table)).winners).toEqual([0]);
  });

  test('a player who is there is warned first', async () => {
    const { watch, code, clock, move } = await runningTable({ seats: 2, rated: true });
    const page = await watch(code, person(0));
    await clock.advance(MINUTE, MINUTE);
    expect(page.state.chat.at(-1).text).toBe('If Player 0 runs out of time again, they lose the match.');
    await move(1);
    await clock.advance(MINUTE, MINUTE);
    expect(page.state.scene.table.ending).toEqual({ kind: 'abandonment', seat: 0 });
  });

  test('pauses and gifts of time are few, and a pause ends by itself', async () => {
    const { run, clock, picture } = await runningTable({ seats: 2, rated: true });
    for (let use = 0; use < 3; use++) {
      await run(1, 'giveTime', { seat: 0 });
      await run(1, 'pause', { paused: true });
      await clock.advance(5 * MINUTE, MINUTE);
      expect(await picture()).toMatchObject({ status: 'playing', pausedAt: null });
    }
    expect(await refusalOf(run(1, 'giveTime', { seat: 0 }))).toBe('rated');
    expect(await refusalOf(run(1, 'pause', { paused: true }))).toBe('rated');
  });
});

describe('nobody acts alone', () => {
  test.each([
    ['no clock', { kind: 'none' }, 5 * MINUTE],
    ['three days a move', { kind: 'days', days: 3 }, 3 * 24 * 60 * MINUTE],
  ])('with %s, a bot takes only an overdue seat, whose player keeps their vote', async (_name, clock, wait) => {
    const table = await runningTable({ seats: 3, clock }, 1);
    await table.clock.advance(wait - 1, wait);
    expect(await refusalOf(table.run(0, 'standIn', { seat: 1 }))).toBe('notOverdue');
    await table.clock.advance(1);
    expect(await refusalOf(table.run(0, 'standIn', { seat: 2 }))).toBe('notOverdue');
    await table.run(0, 'standIn', { seat: 1 });
    for (const index of [0, 2]) await table.run(index, 'voteToEnd', { agree: true });
    expect((await table.picture()).status).toBe('playing');
    await table.run(1, 'voteToEnd', { agree: true });
    expect((await table.picture()).ending).toEqual({ kind: 'vote' });
  });

  test.each([
    ['was removed', ({ run }) => run(0, 'remove', { person: person(2).id })],
    ['was deleted', ({ room }) => room.removeDeletedUser(person(2).id)],
  ])('the seat of somebody who %s goes to a newcomer only if every player agrees', async (_how, free) => {
    const table = await runningTable({ seats: 3 });
    const { run, picture } = table;
    await free(table);
    expect(await refusalOf(run(7, 'sit'))).toBe('needsAgreement');
    const answer = (index, agree) => run(index, 'admit', { person: person(7).id, agree });
    for (const agree of [false, true]) {
      await run(7, 'askForSeat', { seat: 2 });
      await answer(0, true);
      expect((await picture()).seats[2].person).toBeNull();
      await answer(1, agree);
    }
    expect((await picture()).seats[2]).toMatchObject({ person: person(7).id, bot: null });
  });

  test('an owner who removes whoever disagrees can neither fill their seats nor end the match by vote', async () => {
    const { run } = await runningTable({ seats: 3 });
    await run(0, 'remove', { person: person(2).id });
    await run(7, 'askForSeat', { seat: 2 });
    await run(0, 'remove', { person: person(1).id });
    expect(await refusalOf(run(0, 'admit', { person: person(7).id, agree: true }))).toBe('noSuchRequest');
    expect(await refusalOf(run(0, 'voteToEnd', { agree: true }))).toBe('tooFewPlayers');
  });

  test('a page can tell that its viewer gave up a seat', async () => {
    const { run, picture } = await runningTable({ seats: 3 });
    await run(1, 'giveUpSeat');
    expect(await picture()).toMatchObject({ gone: ids(1), seats: [{}, { free: true }, {}] });
  });
});

describe('every table comes to rest', () => {
  const ENDLESS = { seats: 2, preset: { stones: 1_000_000 } };
  const BOT = { level: 'random', name: 'Heron' };

  test('bots alone sleep unless somebody looks, on this node or another', async () => {
    const { run, clock, store, id, code, picture } = await runningTable({ ...ENDLESS, pace: 'relaxed' });
    store.shared = true;
    for (const seat of [0, 1]) await run(seat, 'standIn', { seat });
    const grows = async () => {
      await clock.advance(2 * MINUTE, 5_000);
      const { length } = store.logs.get(id);
      await clock.advance(10_000, 5_000);
      return store.logs.get(id).length > length;
    };
    expect(await grows()).toBe(false);
    expect(clock.pending).toBe(0);

    const asleep = store.logs.get(id).length;
    await picture();
    expect(await grows()).toBe(false);
    expect(store.logs.get(id).length).toBeGreaterThan(asleep + 5);

    await memoryHost(roundNim, { store, clock }).watch(code, null);
    expect(await grows()).toBe(true);
  });

  test('so do bots that play on after the last person is out of the game', async () => {
    const decisions = (heap) => [{ seat: 1, id: `heap-${heap.stones}`, kind: 'take' }];
    const game = { ...roundNim, decisions, check: () => undefined, undoable: undefined };
    const moves = Array(1_000).fill({ type: 'acted', seat: 1, action: { take: 1 }, auto: 'bot' });
    const seated = { type: 'seated', seat: 1, occupant: { person: null, bot: BOT } };
    const { clock } = await reloadedWith(await runningTable(ENDLESS, 0, game), [seated, ...moves], game);
    await clock.advance(2 * MINUTE, 5_000);
    expect(clock.pending).toBe(0);
  });

  test('the owner can end a match of bots', async () => {
    const { run, picture } = await seatedTable(ENDLESS, 1);
    await run(0, 'clearSeat', { seat: 0 });
    for (const seat of [0, 1]) await run(0, 'seatBot', { bot: 'random', seat });
    await run(0, 'start');
    expect(await refusalOf(run(1, 'voteToEnd', { agree: true }))).toBe('notOwner');
    await run(0, 'voteToEnd', { agree: true });
    expect((await picture()).status).toBe('finished');
  });

  test('a table that everybody gave up ends, though it is paused', async () => {
    const table = await runningTable({ seats: 3 });
    await table.run(0, 'pause', { paused: true });
    for (const index of [0, 1, 2]) await table.run(index, 'giveUpSeat');
    expect(await verified(table)).toEqual({ winners: [], reason: 'deserted' });
  });

  test('so does one that an earlier release left playing', async () => {
    const givenUp = [0, 1].map((seat) => ({ type: 'seatGivenUp', seat, bot: BOT }));
    const table = await reloadedWith(await runningTable(ENDLESS), [...givenUp, { type: 'paused', paused: true }]);
    await table.clock.advance(1);
    expect((await verified(table)).reason).toBe('deserted');
  });

  test('a match ends at its greatest length', async () => {
    const moves = Array.from({ length: 19_999 }, (_, at) => ({ type: 'acted', seat: at % 2, action: { take: 1 } }));
    const table = await reloadedWith(await runningTable(ENDLESS, 0), moves);
    await table.room.run(person(1), { command: { type: 'act', action: { take: 1 } } });
    await table.clock.advance(1);
    expect(await verified(table)).toEqual({ winners: [], reason: 'tooLong' });
  });

  test('whoever draws out a rated duel by taking moves back loses it', async () => {
    const loop = [{ type: 'acted', seat: 0, action: { take: 1 } }, { type: 'undone' }];
    const table = await reloadedWith(await runningTable({ seats: 2, rated: true }), Array(20_000).fill(loop).flat());
    await table.clock.advance(1);
    expect((await verified(table)).winners).toEqual([1]);
  });

  test('a table whose owner deleted their data is run by whoever sits down', async () => {
    const { room, run, picture } = await seatedTable({ seats: 2, listed: true }, 1);
    await room.removeDeletedUser(person(0).id);
    for (const index of [1, 2]) await run(index, 'sit');
    await run(1, 'start');
    expect((await picture()).status).toBe('playing');
  });
});

test('namesakes are told apart in people, seats, chat, notices and the match file, and from bots', async () => {
  const { host, watch } = memoryHost(roundNim);
  const people = ['Ada', 'Ada', 'Heron'].map((name, index) => ({ ...person(index), name }));
  const { id, room: code } = await host.open(people[0], { game: 'nim', seats: 4 });
  const pages = [];
  for (const who of people) {
    pages.push(await watch(code, who));
    for (const command of [{ type: 'sit' }, { type: 'say', text: 'Hello.' }]) await pages.at(-1).send(command);
  }
  await pages[0].send({ type: 'seatBot', bot: 'random' });
  await pages[0].send({ type: 'start' });
  for (const page of pages) await page.send({ type: 'voteToEnd', agree: true });

  const { scene, chat } = (await watch(code, null)).state;
  const names = scene.table.seats.map(({ name }) => name);
  expect(new Set(names).size).toBe(4);
  expect(scene.room.people.map(({ name }) => name)).toEqual(names.slice(0, 3));
  expect(chat.slice(0, 3).map(({ name }) => name)).toEqual(names.slice(0, 3));
  expect(chat[4].text).toBe(`${names[1]} asks to end the game.`);
  expect((await (await host.room(code)).matchFile(id)).names).toEqual(names);
});
