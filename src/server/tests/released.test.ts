import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, test } from 'vitest';
import type { Client } from '../../client/api.ts';
import { randomAction } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { parseMatchFile, replayMatch, verifiedResult } from '../../engine/match-file.ts';
import { QuickRandom } from '../../engine/random.ts';
import { eventually, startSite, temporaryFolder } from '../site.fixture.ts';
import { databaseFile } from '../storage/sqlite/open.ts';

const games = Object.values(import.meta.glob<Game>('../../games/*/index.ts', { eager: true, import: 'default' }));
const gameOf = (id: string) => games.find(({ info }) => info.id === id);
const FORMATS = readdirSync('released').filter((name) => /^\d+$/.test(name));

/** Answers the player's next decision and ends the match, and returns the match file, checked. */
async function playOn(player: Client, table: string, game: Game) {
  const { seat, action } = await eventually(async () => {
    const { seat, choices, decisions } = await player.table(table);
    expect(decisions).toHaveLength(1);
    const action = randomAction(game, choices, new QuickRandom(table));
    await player.act(table, 'after the upgrade', action, decisions[0].id);
    return { seat, action };
  });
  await player
    .command(table, { type: 'voteToEnd', agree: true })
    .catch((error) => expect(error.code).toBe('matchOver'));
  const file = parseMatchFile(await player.matchFile(table));
  expect(verifiedResult(file, replayMatch(game, file))).not.toBeNull();
  expect(file.actions).toContainEqual({ seat, action: game.schemas.action.parse(action) });
  return file;
}

describe.each(FORMATS)('what was stored in format %s', (format) => {
  const text = (path: string) => readFileSync(join('released', format, path), 'utf8');
  const matchOf = (game: string, kind: string) => parseMatchFile(JSON.parse(text(`matches/${game}-${kind}.json`)));
  const { account, tokens, tables } = JSON.parse(text('site.json'));

  test('the database opens with its accounts, ratings and finished matches, and its running tables play on', async () => {
    const dataFolder = temporaryFolder();
    const database = new DatabaseSync(databaseFile(dataFolder));
    database.exec(text('turnhall.sql'));
    database.close();
    const site = await startSite({ games, dataFolder });

    for (const [name, token] of Object.entries(tokens)) expect((await site.client(token).me()).person.name).toBe(name);
    const { token, person } = (await site.call('POST', '/api/sessions', null, account)).body;
    const ada = site.client(token);
    const { records } = await ada.request('GET', `/api/players/${person.id}`);
    expect(await ada.myTables()).toHaveLength(tables.length);

    for (const { game, finished, running, due, rating } of tables) {
      expect(records.find((record) => record.game === game).rating.value).toBe(rating);
      expect(await ada.matchFile(finished)).toMatchObject(JSON.parse(text(`matches/${game}-finished.json`)));
      expect(await ada.table(running)).toMatchObject({ status: 'playing', decisions: [{ kind: due }] });
      expect(await ada.request('GET', `/api/tables/${running}/note`)).toEqual({ text: 'Mind the left flank.' });
      await playOn(ada, running, gameOf(game));
    }
    expect(site.errors).toEqual([]);
  });

  test.each(tables.map(({ game }) => game))(
    'the match files of %s replay, and the unfinished one plays on',
    async (id) => {
      const [game, finished, unfinished] = [gameOf(id), matchOf(id, 'finished'), matchOf(id, 'unfinished')];
      expect(verifiedResult(finished, replayMatch(game, finished))).toEqual(finished.result);

      const match = replayMatch(game, unfinished);
      expect(match.result).toBeNull();
      const random = new QuickRandom(id);
      for (let moves = 0; moves < 200 && !match.result; moves++) {
        const [{ seat }] = match.decisions;
        match.apply(seat, match.check(seat, randomAction(game, game.choices(match.state, seat), random)));
        expect(game.invariants(match.state)).toEqual([]);
      }
    },
  );
});
