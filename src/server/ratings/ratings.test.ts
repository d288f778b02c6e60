import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { duel, get, guests, withRanks } from '../lobby/lobby.fixture.ts';
import { dbOf, serverSetups } from '../setups.fixture.ts';
import { countResults } from './counting.ts';

const { SETUPS } = serverSetups();
const countAll = (nodes) => Promise.all(nodes.map((node) => countResults(dbOf(node))));

describe.each(Object.entries(SETUPS))('%s', (_setup, start) => {
  test('a rated result moves both ratings, the leaderboard and the profiles', async () => {
    const [one, two] = await start();
    const [ada, bram] = [await one.guest('Ada'), await two.guest('Bram')];
    const id = await duel(ada, bram);
    expect(await get(bram, `/tables/${id}/ratings`)).toEqual([
      { person: ada.id, name: 'Ada', before: 1500, after: 1579, provisional: true },
      { person: bram.id, name: 'Bram', before: 1500, after: 1421, provisional: true },
    ]);
    const board = await get(bram, '/games/mastr/leaderboard');
    expect(withRanks(board)).toEqual([
      [1, 'Ada', 1579],
      [2, 'Bram', 1421],
    ]);
    expect(board.mine).toMatchObject({ rank: 2, matches: 1, provisional: true });

    const { records, history } = await get(bram, `/players/${ada.id}`);
    expect(records).toMatchObject([
      { game: 'mastr', rating: { trend: [1500, 1579] }, withPeople: { played: 1, won: 1 } },
    ]);
    expect(history.items).toMatchObject([{ table: id, verdict: 'won', others: [{ name: 'Bram' }] }]);
    const strangers = await get(one.client(), `/players/${ada.id}`);
    expect(strangers.history.items[0].table, 'an invite-only table').toBeNull();
  });

  test('results that every node counts at once count once, and history pages through them', async () => {
    const nodes = await start();
    const [ada, bram] = [await nodes[0].guest('Ada'), await nodes[1].guest('Bram')];
    await Promise.all(
      Array.from({ length: 23 }, async () => {
        await duel(ada, bram);
        await countAll(nodes);
      }),
    );
    await nodes[0].stop();
    await nodes[0].start();
    await countAll(nodes);

    const { records, history } = await get(bram, `/players/${ada.id}`);
    expect(records[0]).toMatchObject({
      rating: { matches: 23, provisional: false },
      withPeople: { played: 23, won: 23 },
    });
    const rest = await get(bram, `/players/${ada.id}/matches?after=${history.next}`);
    expect(rest.next).toBeNull();
    const moves = [...history.items, ...rest.items].map(({ rating }) => rating).reverse();
    expect(moves).toHaveLength(23);
    const ratings = [1500, ...moves.map(({ after }) => after)];
    expect(moves.map(({ before }) => before)).toEqual(ratings.slice(0, -1));
    expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
  });

  test('a count that fails halfway leaves nothing behind, and is made up for', async () => {
    const nodes = await start({ wallClock: new ManualClock() });
    const [ada, bram] = await guests(nodes[0], 'Ada', 'Bram');
    await duel(ada, bram);
    const { schema } = dbOf(nodes[0]);
    await schema.alterTable('tallies').renameTo('mislaid').execute();
    await expect(countResults(dbOf(nodes[0]))).rejects.toThrow('tallies');
    await schema.alterTable('mislaid').renameTo('tallies').execute();
    expect((await get(ada, '/games/mastr/leaderboard')).items).toEqual([]);
    await countAll(nodes);
    expect((await get(ada, '/games/mastr/leaderboard')).mine).toMatchObject({ value: 1579, matches: 1 });
  });

  test('unrated and staged tables, and those with bots, move no rating', async () => {
    const nodes = await start();
    const [ada, bram] = await guests(nodes[0], 'Ada', 'Bram');
    await duel(ada, bram, { rated: false });
    await duel(ada, bram, { seed: 'fixed' });
    const { id } = await ada.openTable({ game: 'mastr', rated: true });
    await ada.command(id, { type: 'seatBot', bot: 'random' });
    await ada.command(id, { type: 'start' });
    expect(await ada.myTables()).toMatchObject([{ names: ['Ada'], bots: ['Heron'] }]);
    await ada.command(id, { type: 'resign' });
    expect(await get(ada, `/tables/${id}/ratings`)).toEqual([]);

    const { records, history } = await get(ada, `/players/${ada.id}`);
    expect(records).toMatchObject([
      { rating: null, withPeople: { played: 1, won: 1 }, withBots: { played: 1, won: 0 } },
    ]);
    expect(history.items).toHaveLength(3);
    expect(history.items[0].others).toEqual([{ person: null, name: 'Heron' }]);
  });

  test('whoever left a match that ends by vote loses, and neither their substitute nor the rest move', async () => {
    const [site] = await start();
    const { id, players } = await site.startedTable({ game: 'avalon', seats: 5, rated: true });
    const [leaver, ...stayers] = players;
    const substitute = await site.guest('Sub');
    const leader = players[(await leaver.table(id)).waiting[0].seat];
    await leader.act(id, 'team', { type: 'propose', team: [0, 1] });
    for (const player of players) await player.act(id, 'vote', { type: 'vote', approve: false });
    await leaver.command(id, { type: 'giveUpSeat' });
    await substitute.command(id, { type: 'sit' });
    for (const player of [...stayers, substitute]) await player.command(id, { type: 'voteToEnd', agree: true });

    const changes = await get(leaver, `/tables/${id}/ratings`);
    expect(changes).toMatchObject([{ person: leaver.id, before: 1500 }]);
    expect(changes[0].after).toBeLessThan(1500);
    expect((await get(leaver, `/players/${leaver.id}`)).records[0].withPeople).toMatchObject({
      played: 1,
      won: 0,
      left: 1,
    });
    expect(await get(leaver, `/players/${stayers[0].id}`)).toMatchObject({
      records: [],
      history: { items: [{ verdict: 'void', rating: null }] },
    });
  });

  test('equal totals share a rank across pages, and bots, programs and the banned are kept apart', async () => {
    const [site] = await start();
    const ada = await site.guest('Ada');
    const totals = [...Array(48).keys()].map((n) => 100 - n).concat(9, 9, 9, 9, 5, 5, 2);
    const users = totals.map((_, n) => ({ id: `u${n}`, name: `U${n}`, created_at: 0 }));
    const apart = [
      { id: 'cheat', name: 'Cheat', created_at: 0, banned_at: 1 },
      { id: 'robot', name: 'Robot', created_at: 0, keeper: ada.id },
    ];
    const score = (user_id, points, with_bots = 0) => ({ game: 'mastr', user_id, points, with_bots });
    for (const rows of [users, ...apart]) await dbOf(site).insertInto('users').values(rows).execute();
    await dbOf(site)
      .insertInto('scores')
      .values([
        ...totals.map((points, n) => score(`u${n}`, points)),
        ...[score('cheat', 999), score('robot', 500), score(ada.id, 5), score(ada.id, 700, 1)],
      ])
      .execute();

    const first = await get(ada, '/games/mastr/scores');
    const second = await get(ada, `/games/mastr/scores?after=${first.next}`);
    expect([...first.items, ...second.items].map(({ rank }) => rank)).toEqual([
      ...Array.from({ length: 48 }, (_, n) => n + 1),
      ...[49, 49, 49, 49, 53, 53, 53, 56],
    ]);
    expect(first.mine).toMatchObject({ rank: 53, value: 5 });
    expect(withRanks(await get(ada, '/games/mastr/scores?bots=true'))).toEqual([[1, 'Ada', 700]]);
    expect(withRanks(await get(ada, '/games/mastr/scores?programs=true'))).toEqual([[1, 'Robot', 500]]);
  });
});
