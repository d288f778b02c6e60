import * as z from 'zod';
import { msg } from '../i18n/messages.ts';
import type { Message } from '../i18n/phrase.ts';
import { endingSchema, faultOfEnding, resultOfEnding } from './ending.ts';
import type { EventLog } from './events.ts';
import type { Game, GameTypes, Result } from './game.ts';
import { isRecord, MAX_NESTING, nestsTooDeeply } from './json.ts';
import { Match } from './match.ts';
import { digestOf, hashOf, PROOF_VERSION, seedFrom } from './proof.ts';
import { nullsLeftOut, parseBounded, Refused, refusal, refuseIfTooLarge } from './refused.ts';
import { runAtOnce, type Steps } from './steps.ts';

export const MATCH_FORMAT = 'turnhall/1';

/** Seeds and dice may be longer than a new table takes, since stored forks have them up to the size of a request. */
export const MATCH_LIMITS = { actions: 500_000, seedLength: 2 ** 21, dice: 2 ** 20, forks: 1_000, names: 100 } as const;

/** The fields that `INPUT_LIMITS` bound, each by itself. */
const SMALL_FIELDS = ['game', 'options', 'preset', 'names', 'ending', 'result', 'proof'];

const seedSchema = z.string().max(MATCH_LIMITS.seedLength);
const moveSchema = z.object({ seat: z.int(), action: z.unknown() });

export const matchFileSchema = z.object({
  format: z.literal(MATCH_FORMAT),
  game: z.string(),
  rulesVersion: z.int().min(1).optional(),
  seats: z.int(),
  seed: seedSchema,
  options: z.unknown().optional(),
  preset: z.unknown().optional(),
  // A bad literal ends the check of its list, and a number out of range would not.
  dice: z
    .array<z.ZodType<number>>(z.literal([1, 2, 3, 4, 5, 6]))
    .max(MATCH_LIMITS.dice)
    .optional(),
  names: z.array(z.string()).max(MATCH_LIMITS.names).optional(),
  // Each move is checked when its turn comes, so that a malformed one is reported at its own place.
  actions: z.array(z.custom<z.infer<typeof moveSchema>>()).max(MATCH_LIMITS.actions),
  /** Play went on with the chance of `seed` after the first `at` actions. */
  forks: z
    .array(z.object({ at: z.int().min(0), seed: seedSchema }))
    .max(MATCH_LIMITS.forks)
    .optional(),
  ending: endingSchema.optional(),
  result: z.object({ winners: z.array(z.int()), reason: z.string().optional() }).nullish(),
  /** Of the last seed: the last fork's, or else the match's own. */
  proof: z
    .object({
      /** Absent means 1. */
      version: z.int().min(1).optional(),
      commitment: z.string(),
      secret: z.string(),
      values: z.array(z.object({ seat: z.int(), value: z.string() })),
      digest: z.string(),
    })
    .optional(),
});
export type MatchFile = z.infer<typeof matchFileSchema>;

/** A match file was turned down at one of its actions. */
export class RefusedAction extends Refused {
  constructor(
    readonly at: number,
    { code, text, status }: Refused,
  ) {
    super(code, text, { status });
  }

  /** The message with its place. */
  get placed(): Message {
    return msg('input.unplayableMove', { move: this.at + 1, at: this.at, reason: this.text });
  }
}

/** Checks the shape of one match, or throws `Refused`. */
export function parseMatchFile(data: unknown): MatchFile {
  return runAtOnce(parseSteps(data));
}

export function* parseSteps(data: unknown): Steps<MatchFile> {
  if (Array.isArray(data)) throw refusal(400, 'badMatch.list');
  const format = isRecord(data) ? data.format : undefined;
  if (!isRecord(data) || format !== MATCH_FORMAT) {
    const newer = typeof format === 'string' && /^turnhall\/\d{1,9}$/.test(format);
    throw newer
      ? refusal(422, 'newerFormat', { format, known: MATCH_FORMAT })
      : refusal(400, 'badMatch.format', { format: MATCH_FORMAT });
  }
  const fields = knownFields(data);
  for (const field of SMALL_FIELDS) refuseIfTooLarge(fields[field], 'badMatch', msg('input.field', { field }));
  // Another program may keep notes of its own under this common word. Nothing rests on the names.
  if (!Array.isArray(fields.names) || fields.names.some((name) => typeof name !== 'string')) delete fields.names;
  const file = parseBounded(matchFileSchema, nullsLeftOut(matchFileSchema, fields), 'badMatch', msg('input.match'));
  for (const [at, move] of file.actions.entries()) {
    atAction(at, () => refuseIfTooLarge(move, 'badAction', msg('input.move')));
    yield;
  }
  if (nestsTooDeeply(file)) throw refusal(400, 'tooDeep.match', { max: MAX_NESTING });
  return file;
}

/** Other fields are not even looked at. */
function knownFields(data: Record<string, unknown>): Record<string, unknown> {
  const keys = Object.keys(matchFileSchema.shape).filter((key) => key in data);
  return Object.fromEntries(keys.map((key) => [key, data[key]]));
}

function atAction(at: number, step: () => void): void {
  try {
    step();
  } catch (error) {
    throw error instanceof Refused ? new RefusedAction(at, error) : error;
  }
}

/** Plays a file's actions, checking each. `reached` sees the match at the start and after every action. */
export function replayMatch<T extends GameTypes>(
  game: Game<T>,
  file: MatchFile,
  log: EventLog<T['event']> | null = null,
  reached?: (match: Match<T>, actionsPlayed: number) => void,
): Match<T> {
  return runAtOnce(replaySteps(game, file, log, reached));
}

export function* replaySteps<T extends GameTypes>(
  game: Game<T>,
  file: MatchFile,
  log: EventLog<T['event']> | null = null,
  reached?: (match: Match<T>, actionsPlayed: number) => void,
): Steps<Match<T>> {
  const { rulesVersion = 1 } = file;
  if (rulesVersion > game.rulesVersion) {
    throw refusal(422, 'newerRules', { version: rulesVersion, known: game.rulesVersion });
  }
  const forks = new Map<number, string[]>();
  for (const { at, seed } of file.forks ?? []) {
    if (at > file.actions.length) throw refusal(400, 'badMatch.forkPastEnd', { at });
    const seeds = forks.get(at) ?? [];
    seeds.push(seed);
    forks.set(at, seeds);
  }
  const match = Match.start(game, { ...file, rulesVersion }, log);
  for (let at = 0; ; at++) {
    for (const seed of forks.get(at) ?? []) match.fork(seed);
    reached?.(match, at);
    if (at === file.actions.length) return match;
    atAction(at, () => {
      const { seat, action } = parseBounded(moveSchema, file.actions[at], 'badAction', msg('input.move'));
      match.apply(seat, match.check(seat, action), log);
    });
    yield;
  }
}

/** The result of a replayed file. Throws `Refused` if its proof, ending or stated result does not fit. */
export function verifiedResult<T extends GameTypes>(file: MatchFile, replayed: Match<T>): Result | null {
  const misfit = (fault: Message): Refused => new Refused('misfit', fault, { status: 422 });
  const { proof, ending } = file;
  if (proof) {
    const seed = file.forks?.at(-1)?.seed ?? file.seed;
    const { version = 1 } = proof;
    if (version > PROOF_VERSION) {
      throw refusal(422, 'newerFormat.proof', { version, known: PROOF_VERSION });
    }
    if (hashOf(proof.secret) !== proof.commitment) throw misfit(msg('misfit.secret'));
    if (seedFrom(proof.secret, proof.values, version) !== seed) throw misfit(msg('misfit.seed'));
    if (digestOf(file.actions) !== proof.digest) throw misfit(msg('misfit.digest'));
  }
  if (ending && replayed.result) throw misfit(msg('misfit.finished', { kind: ending.kind }));
  const fault = ending && faultOfEnding(ending, file.seats);
  if (fault) throw misfit(fault);

  const result = ending ? resultOfEnding(ending, file.seats) : replayed.result;
  if (!file.result) return result;
  if (!result) throw misfit(msg('misfit.unfinished'));
  const { winners, reason = result.reason } = file.result;
  if (String(winners.toSorted((a, b) => a - b)) !== String(result.winners) || reason !== result.reason) {
    throw misfit(msg('misfit.result', { result: JSON.stringify(result) }));
  }
  return result;
}
