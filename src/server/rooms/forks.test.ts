import { expect, test } from 'vitest';
import type { Game } from '../../engine/game.ts';
import { simulatedFile } from '../../engine/timeline.fixture.ts';
import { Timeline } from '../../engine/timeline.ts';
import mastr from '../../games/mastr/index.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { RATES } from '../http/rates.ts';
import { startSite } from '../site.fixture.ts';

const game = mastr as Game;
const match = { ...simulatedFile(game), names: ['Old Ada', 'Old Bram'] };

test('a fork goes on from the position, unrated and with the unseen cards shuffled, and can be forked in turn', async () => {
  const site = await startSite();
  const [ada, bram] = [await site.guest('Ada'), await site.guest('Bram')];
  const before = new Timeline(game, match).matchAt(2);
  const { id } = await ada.fork({ match, at: 2 });
  await ada.command(id, { type: 'configure', settings: { rated: true } });
  await bram.command(id, { type: 'sit' });
  await ada.command(id, { type: 'start' });

  await site.stop();
  await site.start();
  const report = await bram.table(id);
  expect(report.view).toEqual(before.picture(1).view);
  expect(report.table).toMatchObject({ staged: true, rated: false });

  await ada.command(id, { type: 'resign' });
  const file = await ada.matchFile(id);
  expect(file).toMatchObject({ names: ['Ada', 'Bram'], forks: [{ at: 2 }] });
  const { deck } = new Timeline(game, file).matchAt(2).state;
  expect(deck).not.toEqual(before.state.deck);
  expect(deck.map(JSON.stringify).sort()).toEqual(before.state.deck.map(JSON.stringify).sort());

  for (const [at, forks] of [
    [1, [1]],
    [2, [2, 2]],
  ]) {
    const again = await ada.fork({ match: file, at });
    await bram.command(again.id, { type: 'sit' });
    await ada.command(again.id, { type: 'start' });
    await ada.command(again.id, { type: 'resign' });
    const second = new Timeline(game, await ada.matchFile(again.id));
    expect(second.file.forks.map((fork) => fork.at)).toEqual(forks);
  }
});

test('a position that cannot be played on is refused with the cause', async () => {
  const site = await startSite();
  const ada = await site.guest('Ada');
  const actions = match.actions.with(1, { seat: 7, action: {} });
  const cases = [
    [null, { match, at: 0 }, 401, /name|token/],
    [ada, { match }, 409, /over in that position/],
    [ada, { match, at: 999 }, 400, /cannot go on after 999/],
    [ada, { match: { ...match, actions }, at: 3 }, 400, /Move 2 .*no seat 7/],
    [ada, { match: { ...match, game: 'chess' } }, 400, /chess/],
    [ada, { match: { ...match, format: 'turnhall/2' } }, 422, /Upgrade/],
    [ada, { match: 'x'.repeat(LIMITS.fork.bytes) }, 413, /2048 KB/],
  ];
  for (const [caller, body, status, message] of cases) {
    const answer = await site.call('POST', '/api/forks', caller, body);
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(message)]);
  }
  const large = { ...match, note: 'x'.repeat(LIMITS.messageBytes) };
  await expect(ada.fork({ match: large, at: 0 })).resolves.toHaveProperty('id');
});

test('a fork obeys the limits of a new table, and a huge list is refused by its length', async () => {
  const site = await startSite();
  const ada = await site.guest('Ada');
  const [seed, dice] = ['x'.repeat(LIMITS.seedLength), Array(LIMITS.fixedDice).fill(1)];
  const cases = [
    [{ seed: `${seed}x` }, /seeds of at most 1024/],
    [{ forks: [{ at: 0, seed: `${seed}x` }] }, /seeds of at most 1024/],
    [{ dice: [...dice, 1] }, /at most 10000 fixed dice/],
    [{ forks: Array(690_000).fill({}) }, /"forks": Too big/],
    [{ dice: Array(1_000_000).fill(7) }, /"dice.0"/],
    [{ preset: { deck: Array(1_000_000).fill(0) } }, /"preset" may hold at most/],
    [{ options: { note: 'x'.repeat(1_000_000) } }, /"options" may hold no text/],
  ];
  for (const [fields, message] of cases) {
    const answer = await site.call('POST', '/api/forks', ada, { match: { ...match, actions: [], ...fields } });
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringMatching(message)]);
  }
  await expect(ada.fork({ match: { ...match, actions: [], seed, dice } })).resolves.toHaveProperty('id');
});

test('forks have a rate of their own', async () => {
  const ada = await (await startSite({ rateLimits: true })).guest('Ada');
  for (let fork = 0; fork < RATES.forksOfPerson.count; fork++) await ada.fork({ match, at: 0 });
  await expect(ada.fork({ match, at: 0 })).rejects.toThrow(/20 forks/);
});

test('a running match, a running fork included, gives nobody the file that replay, analysis and fork need', async () => {
  const site = await startSite();
  const running = await site.startedTable({ game: 'mastr', seats: 2 });
  const [ada, bram] = running.players;
  const onlooker = await site.guest('Cleo');
  const fork = await ada.fork({ match, at: 0 });
  await bram.command(fork.id, { type: 'sit' });
  await ada.command(fork.id, { type: 'start' });

  for (const { id } of [running, fork]) {
    for (const caller of [ada, bram, onlooker]) {
      for (const asking of [() => caller.matchFile(id), () => caller.command(id, { type: 'matchFile' })])
        await expect(asking()).rejects.toMatchObject({ code: 'matchRunning' });
      for (const named of [id, await caller.table(id)])
        await expect(caller.fork({ match: named })).rejects.toMatchObject({ code: 'badMatch' });
    }
  }
});
