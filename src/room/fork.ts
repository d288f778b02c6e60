import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { type MatchFile, RefusedAction, replaySteps } from '../engine/match-file.ts';
import { Refused, refusal } from '../engine/refused.ts';
import { runAtOnce, type Steps } from '../engine/steps.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { NewRoom } from './host.ts';

/** How to open a table that goes on after the first `at` actions of a match. Throws `Refused` if none can. */
export function roomForFork(game: Game, file: MatchFile, at: number): NewRoom {
  return runAtOnce(forkSteps(game, file, at));
}

export function* forkSteps(game: Game, file: MatchFile, at: number): Steps<NewRoom> {
  const { format, rulesVersion, seats, seed, options, preset, dice } = file;
  if (at > file.actions.length) throw refusal(400, 'badMatch.forkTooLate', { length: file.actions.length, at });
  const forks = file.forks?.filter((fork) => fork.at <= at) ?? [];
  if (at > LIMITS.fork.actions || forks.length > LIMITS.fork.earlierForks)
    throw refusal(400, 'badMatch.forkTooLong', { actions: LIMITS.fork.actions, forks: LIMITS.fork.earlierForks });
  if ([seed, ...forks.map((fork) => fork.seed)].some(({ length }) => length > LIMITS.seedLength))
    throw refusal(400, 'badMatch.forkSeed', { max: LIMITS.seedLength });
  if (dice && dice.length > LIMITS.fixedDice) throw refusal(400, 'badMatch.forkDice', { max: LIMITS.fixedDice });
  // Names, result and proof stay behind: they belong to the earlier match and its players.
  const origin: MatchFile = {
    format,
    game: file.game,
    rulesVersion,
    seats,
    seed,
    options,
    preset,
    dice,
    forks,
    actions: file.actions.slice(0, at),
  };
  yield* requireUnfinished(game, origin);
  for (const [index, { seat, action }] of origin.actions.entries()) {
    origin.actions[index] = { seat, action: game.schemas.action.parse(action) };
    yield;
  }
  return { game: file.game, seats, options: isRecord(options) ? options : {}, origin };
}

function* requireUnfinished(game: Game, origin: MatchFile): Steps {
  try {
    if (!(yield* replaySteps(game, origin)).result) return;
  } catch (error) {
    throw error instanceof RefusedAction ? new Refused('badMatch', error.placed, { status: 400 }) : error;
  }
  throw refusal(409, 'matchOver.fork');
}
