import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../src/engine/game.ts';
import { parseMatchFile, replayMatch, verifiedResult } from '../../src/engine/match-file.ts';
import type { Database } from '../../src/server/storage/schema.ts';
import { type PlayedTable, persistently } from './players.fixture.ts';

const PATIENCE_MS = 60_000;

async function comesTrue(check: () => Promise<boolean>) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) if (await check()) return true;
  return false;
}

/** What is wrong with a table that was played through the faults, in sentences. */
export async function auditTable(
  db: Database,
  game: Game,
  { id, seats, confirmed, rated }: PlayedTable,
): Promise<string[]> {
  const faults: string[] = [];
  const rows = await db.selectFrom('log').select('body').where('log', '=', id).execute();
  const commits = rows.map(({ body }) => JSON.parse(body));
  for (const { person, id: requestId, action } of confirmed) {
    const stored = commits.filter(({ request }) => isDeepStrictEqual(request, [person, requestId]));
    const parsed = JSON.parse(JSON.stringify(game.schemas.action.parse(action)));
    if (stored.length !== 1 || !isDeepStrictEqual(stored[0].entries.at(-1).action, parsed)) {
      faults.push(
        `The confirmed action ${requestId} stands ${stored.length} times in the log of ${id}, or is changed.`,
      );
    }
  }

  for (const { client, connection } of seats) {
    const { view, choices, decisions, result, events, status } = await persistently(() => client.table(id));
    const { scene, events: heard } = connection.state;
    const shown = {
      view: scene.play.view,
      choices: scene.play.choices,
      decisions: scene.play.decisions,
      result: scene.play.result,
      events: heard,
    };
    if (!isDeepStrictEqual(shown, { view, choices, decisions, result, events }))
      faults.push(`A picture of ${id} differs from a fresh load.`);
    if (status !== 'finished') faults.push(`Table ${id} has not finished.`);
  }

  const file = parseMatchFile(await persistently(() => seats[0].client.matchFile(id)));
  verifiedResult(file, replayMatch(game, file));

  // Each person plays one match, so a rating that was applied twice would show two.
  const people = seats.map(({ connection }) => connection.state.scene.you.id);
  const counted = await comesTrue(async () => {
    const results = await db.selectFrom('results').select('user_id').where('user_id', 'in', people).execute();
    const ratings = await db.selectFrom('ratings').select('matches').where('user_id', 'in', people).execute();
    return (
      results.length === people.length &&
      ratings.length === (rated ? people.length : 0) &&
      ratings.every(({ matches }) => matches === 1)
    );
  });
  if (!counted) faults.push(`The result of ${id} was not counted exactly once.`);
  return faults;
}
