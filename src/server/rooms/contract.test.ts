import { describe, expect, test } from 'vitest';
import { parseMatchFile, replayMatch, verifiedResult } from '../../engine/match-file.ts';
import { hashOf } from '../../engine/proof.ts';
import { DECK } from '../../games/mastr/duel.fixture.ts';
import mastr from '../../games/mastr/index.ts';
import { eventually, startSite } from '../site.fixture.ts';

const commit = (party) => ({ type: 'commit', party });

test('a whole game against a bot is played with the HTTP routes alone', async () => {
  const site = await startSite();
  expect((await site.call('GET', '/healthz')).status).toBe(200);
  const ada = (await site.call('POST', '/api/guests', null, { name: 'Ada' })).body;
  const { id } = (await site.call('POST', '/api/tables', ada, { game: 'mastr', seats: 2 })).body;
  const path = `/api/tables/${id}`;

  expect((await site.call('GET', path, ada)).body).toMatchObject({ status: 'open', seat: 0, result: null, events: [] });
  expect((await site.call('POST', `${path}/start`, ada, {})).status).toBe(409);
  expect((await site.call('POST', `${path}/bots`, ada, { bot: 'normal' })).body).toEqual({ seat: 1 });
  expect((await site.call('POST', `${path}/start`, ada, {})).status).toBe(200);
  expect((await site.call('GET', `${path}/match`, ada)).status).toBe(403);

  const last = await eventually(async () => {
    const { body } = await site.call('GET', path, ada);
    for (const { id: decision } of body.decisions) {
      await site.call('POST', `${path}/actions`, ada, {
        id: decision,
        decision,
        action: commit(body.choices.hand.slice(0, 3)),
      });
    }
    expect(body.status).toBe('finished');
    return body;
  });

  const file = parseMatchFile((await site.call('GET', `${path}/match`)).body);
  expect(verifiedResult(file, replayMatch(mastr, file))).toEqual(last.result);
  expect(hashOf(file.proof.secret)).toBe(last.table.commitment);
  expect(file.names[0]).toBe('Ada');
  expect(site.errors).toEqual([]);
});

test('an optional field that is null counts as left out', async () => {
  const site = await startSite();
  const nulls = { options: null, preset: null, seed: null, dice: null };
  const { id, players } = await site.startedTable({ game: 'chance-quest', seats: 2, ...nulls });
  expect((await players[0].table(id)).staged).toBe(false);
  const body = { id: 'one', action: { type: 'endTurn' }, decision: null };
  expect((await site.call('POST', `/api/tables/${id}/actions`, players[0], body)).status).toBe(200);
});

test('an onlooker has no seat, and sees no hand', async () => {
  const site = await startSite();
  const { id } = await site.startedTable({ game: 'mastr', seats: 2, preset: { deck: DECK } });
  for (const onlooker of [null, await site.guest('Eve')]) {
    const { body } = await site.call('GET', `/api/tables/${id}`, onlooker);
    expect(body).toMatchObject({ status: 'playing', seat: null, decisions: [], choices: null, staged: true });
    expect(JSON.stringify(body)).not.toMatch(/(mage|archer|sorcerer|templar|rogue)-\d/);
  }
});

test('an id acts once, across a restart, and belongs to its sender', async () => {
  const site = await startSite();
  const { id, players } = await site.startedTable({ game: 'mastr', seats: 2, preset: { deck: DECK } });
  const send = (seat, action) => site.call('POST', `/api/tables/${id}/actions`, players[seat], { id: 'one', action });
  const party = ['mage-1', 'sorcerer-2', 'rogue-3'];

  const twice = await Promise.all([send(0, commit(party)), send(0, commit(party))]);
  expect(twice.map(({ status }) => status)).toEqual([200, 200]);
  await site.stop();
  await site.start();
  expect((await send(0, { party, type: 'commit' })).status).toBe(200);
  expect(await send(0, commit(party.toReversed()))).toMatchObject({ status: 409, body: { code: 'idUsed' } });
  expect((await send(1, commit(['archer-5', 'templar-4', 'mage-4']))).status).toBe(200);
  expect((await players[0].table(id)).view).toMatchObject({ scores: [4, 0], committed: [false, false] });
});

test('points are added after each battle exactly once, and staged tables add none', async () => {
  const site = await startSite();
  const scores = () => site.server.context.db.selectFrom('scores').selectAll().execute();
  for (const seed of ['staged', undefined]) {
    expect(await scores()).toEqual([]);
    const { id, players } = await site.startedTable({ game: 'mastr', seats: 2, seed });
    for (const player of players) {
      const action = commit((await player.table(id)).choices.hand.slice(0, 3));
      await player.act(id, 'first', action);
      await player.act(id, 'first', action);
    }
  }
  await site.stop();
  await site.start();
  expect((await scores()).reduce((sum, { points }) => sum + points, 0)).toBe(4);
});

describe('a bad request gets a code and a sentence', () => {
  const nested = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  test.each([
    ['a body that is not JSON', '/api/guests', '{"name', 400, /JSON/],
    ['an empty name', '/api/guests', { name: ' \u200b ' }, 400, /1 to 32 characters/],
    ['an overlong name', '/api/guests', { name: 'x'.repeat(33) }, 400, /1 to 32 characters/],
    ['a name with a line break', '/api/guests', { name: 'a\nb' }, 400, /line breaks/],
    ['an oversized body', '/api/guests', { name: 'x'.repeat(70_000) }, 413, /64 KB/],
    ['a deeply nested body', '/api/tables', `{"game":"avalon","options":{"a":${nested}}}`, 400, /32 levels/],
    ['an unknown game', '/api/tables', { game: 'chess', seats: 2 }, 400, /no game "chess"/],
    ['too few seats', '/api/tables', { game: 'avalon', seats: 4 }, 400, /5 to 10 seats/],
    ['an unknown option', '/api/tables', { game: 'avalon', seats: 5, options: { dragons: true } }, 400, /dragons/],
    [
      'too many roles',
      '/api/tables',
      { game: 'avalon', seats: 5, options: { morgana: true, mordred: true } },
      422,
      /evil/i,
    ],
    ['an unknown table', '/api/tables/0123456789abcdef/join', {}, 404, /no such table/],
    ['a broken address', '/api/tables/%E0%A4%A/join', {}, 400, /url/i],
    ['an unknown route', '/api/nothing', {}, 404, /nothing at this address/],
  ])('%s', async (_what, path, body, status, message) => {
    const site = await startSite();
    const answer = await site.call('POST', path, await site.guest('Ada'), body);
    expect(answer).toMatchObject({
      status,
      body: { code: expect.any(String), message: expect.stringMatching(message) },
    });
    expect(site.errors).toEqual([]);
  });
});

test('a missing or wrong token is refused', async () => {
  const site = await startSite();
  for (const caller of [null, { token: 'made-up' }]) {
    expect((await site.call('POST', '/api/tables', caller, { game: 'mastr', seats: 2 })).status).toBe(401);
  }
});

test('a token is stored only as a hash, and its cookie is kept from scripts and other sites', async () => {
  const site = await startSite();
  const { body, headers } = await site.call('POST', '/api/guests', null, { name: 'Ada' });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly.*SameSite=Lax/);
  const sessions = await site.server.context.db.selectFrom('sessions').selectAll().execute();
  expect(sessions.map(({ token_hash }) => token_hash)).toEqual([hashOf(body.token)]);

  const from = (origin) =>
    site.call('POST', '/api/tables', null, { game: 'mastr' }, { cookie: `turnhall=${body.token}`, origin });
  expect((await from(site.url)).status).toBe(200);
  expect((await from('http://elsewhere.test')).status).toBe(403);
});

test('past a rate comes a refusal that names it', async () => {
  const site = await startSite({ rateLimits: true });
  const ada = await site.guest('Ada');
  const { id } = await ada.openTable({ game: 'mastr' });
  const said = await Promise.allSettled(
    Array.from({ length: 40 }, () => ada.command(id, { type: 'say', text: 'hello' })),
  );
  expect(said.find(({ status }) => status === 'rejected').reason.message).toMatch(/15 chat messages in 10 seconds/);
});
