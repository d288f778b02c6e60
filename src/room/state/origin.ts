// The earlier match that a forked table goes on from. It may be long, so it is replayed once, in slices, on loading.
import { Journal } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { type MatchFile, replaySteps } from '../../engine/match-file.ts';
import { runAtOnce, runInSlices, type Steps } from '../../engine/steps.ts';
import type { GameEvent } from '../../protocol/scene.ts';

interface Replayed {
  match: Match;
  events: Journal<GameEvent>;
}

const replayed = new WeakMap<MatchFile, Replayed>();

function* replay(game: Game, origin: MatchFile): Steps<Replayed> {
  const known = replayed.get(origin);
  if (known?.match.game === game) return known;
  const events = new Journal<GameEvent>();
  const result = { match: yield* replaySteps(game, origin, events), events };
  replayed.set(origin, result);
  return result;
}

/** An origin that cannot be replayed fails when its match starts, and until then leaves its room usable. */
export async function prepareOrigin(game: Game, origin: MatchFile): Promise<void> {
  await runInSlices(replay(game, origin)).catch(() => undefined);
}

/** Where the origin ends, with fresh chance from `seed`. The events are shared, and must not be added to. */
export function forkOrigin(game: Game, origin: MatchFile, seed: string): Replayed {
  const { match, events } = runAtOnce(replay(game, origin));
  const forked = match.clone();
  forked.fork(seed);
  return { match: forked, events };
}
