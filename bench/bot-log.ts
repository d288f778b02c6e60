// The CPU time of a bot's move, in all threads, as a match of Catan grows tenfold and tenfold again.
import { resolve } from 'node:path';
import { Journal } from '../src/engine/events.ts';
import { Match } from '../src/engine/match.ts';
import { QuickRandom } from '../src/engine/random.ts';
import type { GameEvent } from '../src/protocol/scene.ts';
import { botPool } from '../src/server/games/bot-pool.ts';
import { foldersIn, Library } from '../src/server/games/library.ts';

const MOVES = 200;
const library = await Library.read(await foldersIn('dist/games'));
const game = await library.game('catan');
const pool = botPool(resolve('dist/bot-worker.js'), library, console.error);

/** Every seat plays the fallback, so the match never ends. With `keeps` off, each request has a list of its own. */
async function microsForMove(actions: number, keeps: boolean, moves = MOVES): Promise<number> {
  const [journal, random] = [new Journal<GameEvent>(), new QuickRandom('log')];
  const match = Match.start(game, { seats: 4, seed: 'log' }, journal);
  // Each seat's first request brings its whole list.
  const warmUp = 40;
  let before = process.cpuUsage();
  for (let played = 0; played < actions + moves; played++) {
    if (played === actions) before = process.cpuUsage();
    const [decision] = match.decisions;
    if (played >= actions - warmUp) {
      const { view, choices } = match.picture(decision.seat);
      const seen = journal.seenBy(decision.seat);
      await pool.think({ game: 'catan', level: 'easy', decision, view, choices, events: keeps ? seen : [...seen] });
    }
    match.apply(decision.seat, game.fallback(match.state, decision.seat, random), journal);
  }
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / moves);
}

await microsForMove(200, true, 2_000);
for (const actions of [200, 2_000, 20_000]) {
  const [kept, whole] = [await microsForMove(actions, true), await microsForMove(actions, false, 20)];
  console.log(`After ${actions} actions: ${kept} µs, and ${whole} µs if the worker has to be sent the whole log`);
}
await pool.close();
