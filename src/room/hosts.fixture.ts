// The tests that every host of a table must pass, through the messages alone.
import { expect, test } from 'vitest';
import type { RoomConnection } from '../client/room-connection.ts';
import { type MatchFile, parseMatchFile, replayMatch, verifiedResult } from '../engine/match-file.ts';
import { DECK } from '../games/mastr/duel.fixture.ts';
import mastr from '../games/mastr/index.ts';
import type { NewTable } from '../protocol/settings.ts';
import { eventually, until } from '../server/site.fixture.ts';

/** A host with Avalon, Chance Quest and M.A.S.T.R. Tactics, which cleans up after the test. */
export interface HostUnderTest {
  /** Opens a room owned by "Player 0", and gives its code. */
  open(table: NewTable): Promise<string>;
  /** Connects as the person of that name, who is the same on every call, or as nobody. */
  connect(code: string, name: string | null): Promise<RoomConnection>;
  matchFile(code: string, table: string): Promise<MatchFile>;
  /** Loses all that is in memory and keeps what is stored. Connections come back by themselves. */
  restart(): Promise<void>;
}

const ROLES = ['merlin', 'servant', 'assassin', 'servant', 'minion'];
const scene = (connection) => connection.state.scene;
const commitFirstThree = (player) => player.act({ type: 'commit', party: scene(player).play.choices.hand.slice(0, 3) });
const refusalOf = (sent) =>
  sent.then(
    () => 'accepted',
    ({ code }) => code,
  );

export function testHost(makeHost: () => Promise<HostUnderTest>) {
  async function seated(table: NewTable, people = table.seats) {
    const host = await makeHost();
    const code = await host.open(table);
    const players = [];
    for (let seat = 0; seat < people; seat++) {
      players.push(await host.connect(code, `Player ${seat}`));
      await players[seat].send({ type: 'sit' });
    }
    const inStep = (holds) => Promise.all(players.map((player) => until(player, (state) => holds(state.scene, state))));
    return { host, code, players, inStep };
  }

  async function started(table: NewTable) {
    const room = await seated(table);
    // Each page's pledge is stored before a later command of its own is answered.
    await Promise.all(room.players.map((player) => player.send({ type: 'sit' })));
    await room.players[0].send({ type: 'start' });
    await room.inStep(({ play }) => play);
    return room;
  }

  test('ten votes sent in one instant all count', async () => {
    const { players, inStep } = await started({ game: 'avalon', seats: 10, preset: { leader: 0 } });
    await players[0].act({ type: 'propose', team: [0, 1, 2] });
    await inStep(({ play }) => play.decisions[0]?.kind === 'vote');
    await Promise.all(players.map((player) => player.act({ type: 'vote', approve: true })));
    await inStep(({ play }) => play.waiting.length === 3 && play.waiting[0].kind === 'quest');
  });

  test('a double tap acts once, and the late tap does not reach the next decision', async () => {
    const { players, inStep } = await started({ game: 'mastr', seats: 2 });
    await commitFirstThree(players[0]);
    const taps = [commitFirstThree(players[1]), commitFirstThree(players[1])];
    expect(await Promise.all(taps.map(refusalOf))).toEqual(['accepted', 'decisionClosed']);
    await inStep(({ play }) => play.view.battles.length === 1 && play.waiting.length === 2);
  });

  test('every action from a wrong seat or an onlooker is refused with a reason, and changes nothing', async () => {
    const { host, code, players } = await started({ game: 'avalon', seats: 5, preset: { roles: ROLES, leader: 0 } });
    const outsiders = [players[1], await host.connect(code, 'Onlooker'), await host.connect(code, null)];
    const before = [scene(players[0]).play, players[0].state.events];
    for (const outsider of outsiders) {
      for (const action of [
        { type: 'propose', team: [0, 1], seat: 0 },
        { type: 'vote', approve: true },
        { type: 'quest', success: true },
        { type: 'assassinate', target: 0 },
        { type: 'giveExcalibur', target: 0 },
        { type: 'useExcalibur', target: null },
        { type: 'lady', target: 0 },
      ]) {
        await expect(outsider.act(action)).rejects.toMatchObject({ message: expect.stringMatching(/\w+ \w+.*\.$/) });
      }
    }
    const { state } = await host.connect(code, 'Player 0');
    expect([state.scene.play, state.events]).toEqual(before);
  });

  test('only the owner runs the room', async () => {
    const { players } = await seated({ game: 'avalon', seats: 5 }, 2);
    const owner = scene(players[0]).you.id;
    for (const command of [
      { type: 'start' },
      { type: 'seatBot', bot: 'easy' },
      { type: 'clearSeat', seat: 0 },
      { type: 'swapSeats', seats: [0, 1] },
      { type: 'configure', settings: { seats: 6 } },
      { type: 'list', listed: true },
      { type: 'remove', person: owner },
      { type: 'passRoom', person: scene(players[1]).you.id },
    ]) {
      expect(await refusalOf(players[1].send(command))).toBe('notOwner');
    }
  });

  test('two people who take the last seat at once get one seat between them', async () => {
    const { host, code } = await seated({ game: 'mastr', seats: 2 }, 1);
    const rivals = [await host.connect(code, 'Ben'), await host.connect(code, 'Cleo')];
    const outcomes = await Promise.all(rivals.map((rival) => refusalOf(rival.send({ type: 'sit' }))));
    expect(outcomes.sort()).toEqual(['accepted', 'seatTaken']);
  });

  test('each viewer gets their own hand and no other, and no match file while the match runs', async () => {
    const { host, code, players } = await started({ game: 'mastr', seats: 2, preset: { deck: DECK } });
    const onlooker = await host.connect(code, null);
    const cardsKnown = ({ state }) =>
      [...new Set(JSON.stringify(state).match(/(mage|archer|sorcerer|templar|rogue)-\d/g))].sort();
    expect(cardsKnown(players[0])).toEqual([0, 2, 4, 6, 8].map((index) => DECK[index]).sort());
    expect(cardsKnown(onlooker)).toEqual([]);
    expect(await refusalOf(host.matchFile(code, scene(onlooker).table.id))).toBe('matchRunning');
  });

  test('a restart returns each player to the same seat and decision, with the chat', async () => {
    const { host, code, players, inStep } = await started({ game: 'mastr', seats: 2 });
    await players[0].send({ type: 'say', text: '<b>שלום</b> "🎲"' });
    await commitFirstThree(players[0]);
    const { play } = scene(players[0]);
    await host.restart();
    const { state } = await host.connect(code, 'Player 0');
    expect(state.scene.play).toEqual(play);
    expect(state.chat).toMatchObject([{ name: 'Player 0', text: '<b>שלום</b> "🎲"' }]);
    await commitFirstThree(players[1]);
    await inStep((now) => now.play.view.battles.length === 1);
  });

  test("a match against a bot ends, and its file proves the chance with the page's value in it", async () => {
    const { host, code, players } = await seated({ game: 'mastr', seats: 2 }, 1);
    const [player] = players;
    await player.send({ type: 'seatBot', bot: 'easy' });
    await player.send({ type: 'start' });
    for (;;) {
      await until(player, (state) => state.scene.play?.choices || state.scene.play?.result);
      if (scene(player).play.result) break;
      await commitFirstThree(player);
    }
    const file = parseMatchFile(await host.matchFile(code, scene(player).table.id));
    expect(verifiedResult(file, replayMatch(mastr, file))).toEqual(scene(player).play.result);
    expect(file.proof).toMatchObject({ commitment: scene(player).table.commitment, values: [{ seat: 0 }] });
  });

  test('a march can be undone and a battle cannot, and the file leaves the undone move out', async () => {
    const territories = { 6: { owner: 0, units: 9 }, 5: { owner: 1, units: 1 }, 1: { owner: 1, units: 1 } };
    const { host, code, players, inStep } = await started({ game: 'chance-quest', seats: 2, preset: { territories } });
    const [blue, red] = players;
    const before = [scene(red).play, red.state.events];
    await blue.act({ type: 'move', from: 6, to: 28 });
    expect(await refusalOf(red.send({ type: 'undo' }))).toBe('cannotUndo');
    await blue.send({ type: 'undo' });
    await inStep((_scene, { chat }) => chat.length === 1);
    expect([scene(red).play, red.state.events]).toEqual(before);

    await blue.act({ type: 'move', from: 6, to: 5 });
    expect(await refusalOf(blue.send({ type: 'undo' }))).toBe('cannotUndo');
    await red.send({ type: 'resign' });
    expect(await host.matchFile(code, scene(red).table.id)).toMatchObject({
      actions: [{ seat: 0, action: { from: 6, to: 5 } }],
      ending: { kind: 'resignation', seat: 1 },
      result: { winners: [0] },
    });
  });

  test('whoever gives up a seat no longer acts or sees for it, and cannot take another', async () => {
    const { host, code, players } = await started({ game: 'avalon', seats: 5, preset: { roles: ROLES, leader: 0 } });
    const assassinsView = scene(players[2]).play.view;
    await players[2].send({ type: 'giveUpSeat' });
    await players[3].send({ type: 'giveUpSeat' });
    expect(scene(players[2]).seat).toBeNull();
    expect(scene(players[2]).play.view).toEqual(scene(await host.connect(code, null)).play.view);
    expect(await refusalOf(players[2].send({ type: 'sit', seat: 3 }))).toBe('gaveUpSeat');
    expect(await refusalOf(players[2].send({ type: 'reclaimSeat' }))).toBe('notSeated');

    const substitute = await host.connect(code, 'Substitute');
    expect(await substitute.send({ type: 'sit' })).toEqual({ seat: 2 });
    expect(scene(substitute).play.view).toEqual(assassinsView);
  });

  test('a bot stands in at a player’s wish and not at another’s, until they take the seat back', async () => {
    const { host, code, players } = await started({ game: 'mastr', seats: 2 });
    expect(await refusalOf(players[0].send({ type: 'standIn', seat: 1 }))).toBe('notAway');
    players[1].close();
    await until(players[0], (state) => state.scene.table.seats[1].away);
    expect(await refusalOf(players[0].send({ type: 'standIn', seat: 1 }))).toBe('notOverdue');

    const back = await host.connect(code, 'Player 1');
    await back.send({ type: 'standIn', seat: 1 });
    await until(players[0], (state) => state.scene.play.view.committed[1]);
    await back.send({ type: 'reclaimSeat' });
    expect(scene(back).table.seats[1]).toMatchObject({ name: 'Player 1', bot: null, away: false });
  });

  test('a removed player is shut out, and their seat goes to a bot and not to the owner’s second guest', async () => {
    const { host, code, players } = await started({ game: 'mastr', seats: 2 });
    await players[0].send({ type: 'remove', person: scene(players[1]).you.id });
    await eventually(() => expect(players[1].state).toMatchObject({ link: 'closed', problem: { code: 'removed' } }));
    expect((await host.connect(code, 'Player 1')).state).toMatchObject({ link: 'closed', scene: null });
    expect(scene(players[0]).table.seats[1]).toMatchObject({ person: null, bot: 'normal', free: false });
    const guest = await host.connect(code, 'Second guest');
    expect(await refusalOf(guest.send({ type: 'sit' }))).toBe('alreadyStarted');
    expect(await refusalOf(guest.send({ type: 'askForSeat', seat: 1 }))).toBe('seatTaken');
  });

  test('onlookers do not talk to the players of a game with secrets', async () => {
    const { host, code, players } = await started({ game: 'mastr', seats: 2 });
    const onlooker = await host.connect(code, 'Onlooker');
    await onlooker.send({ type: 'say', text: 'Play the mage!' });
    await players[0].send({ type: 'say', text: 'Good luck.' });
    await until(onlooker, ({ chat }) => chat.length === 2);
    expect(players[0].state.chat.map(({ text }) => text)).toEqual(['Good luck.']);
  });

  test('a game ends by vote only when every player agrees', async () => {
    const { players, inStep } = await started({ game: 'mastr', seats: 2 });
    await players[0].send({ type: 'voteToEnd', agree: true });
    expect(scene(players[0]).table).toMatchObject({ status: 'playing', votesToEnd: [0] });
    await players[1].send({ type: 'voteToEnd', agree: true });
    await inStep(({ table }) => table.status === 'finished');
    expect(scene(players[0]).play).toMatchObject({ result: { winners: [], reason: 'vote' }, choices: null });
  });

  test('a rematch keeps the group, the code and the tally, and somebody else begins', async () => {
    const { code, players, inStep } = await started({ game: 'chance-quest', seats: 2, options: { maxRounds: 9 } });
    const first = scene(players[0]).table.id;
    await players[0].send({ type: 'resign' });
    await inStep(({ table }) => table.status === 'finished');
    await Promise.all(players.map((player) => player.send({ type: 'nextTable' })));
    await inStep(({ table }) => table.id !== first && table.status === 'playing');
    expect(players.map((player) => scene(player).seat)).toEqual([1, 0]);
    expect(scene(players[0]).table.settings.options).toEqual({ maxRounds: 9 });
    expect(scene(players[0]).room).toMatchObject({ code, matchesPlayed: 1, people: [{ wins: 0 }, { wins: 1 }] });

    await players[0].send({ type: 'resign' });
    await players[0].send({ type: 'nextTable', game: 'avalon' });
    expect(scene(players[0]).table).toMatchObject({ game: 'avalon', status: 'open', settings: { seats: 5 } });
  });

  test('a hint is a legal action, and is given only where the table allows it', async () => {
    const [player] = (await started({ game: 'mastr', seats: 2, hints: true })).players;
    await player.act((await player.send({ type: 'hint' })).action);
    const [elsewhere] = (await started({ game: 'mastr', seats: 2 })).players;
    expect(await refusalOf(elsewhere.send({ type: 'hint' }))).toBe('noHints');
  });
}
