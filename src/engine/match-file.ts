import * as z from 'zod';
import { endingSchema, faultOfEnding, resultOfEnding } from './ending.ts';
import type { EventLog } from './events.ts';
import type { Game, GameTypes, Result } from './game.ts';
import { isRecord, MAX_NESTING, nestsTooDeeply } from './json.ts';
import { Match } from './match.ts';
import { digestOf, hashOf, PROOF_VERSION, seedFrom } from './proof.ts';
import { nullsLeftOut, parseBounded, Refused, refuseIfTooLarge } from './refused.ts';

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
    refusal: Refused,
  ) {
    super(refusal.code, refusal.message);
  }

  /** The message with its place. */
  get placed(): string {
    return `Move ${this.at + 1} ("actions.${this.at}") cannot be played. ${this.message}`;
  }
}

/** Checks the shape of one match, or throws `Refused`. */
export function parseMatchFile(data: unknown): MatchFile {
  if (Array.isArray(data))
    throw new Refused('badMatch', 'This is a list. A file holds one match, or one on each line.');
  const format = isRecord(data) ? data.format : undefined;
  if (!isRecord(data) || format !== MATCH_FORMAT) {
    const newer = typeof format === 'string' && /^turnhall\/\d{1,9}$/.test(format);
    throw newer
      ? new Refused('newerFormat', `Its "format" is ${format}, and this Turnhall reads ${MATCH_FORMAT}. Upgrade it.`)
      : new Refused('badMatch', `This is not a Turnhall match: it needs "format": "${MATCH_FORMAT}".`);
  }
  const fields = knownFields(data);
  for (const field of SMALL_FIELDS) refuseIfTooLarge(fields[field], 'badMatch', `The field "${field}"`);
  // Another program may keep notes of its own under this common word. Nothing rests on the names.
  if (!Array.isArray(fields.names) || fields.names.some((name) => typeof name !== 'string')) delete fields.names;
  const file = parseBounded(matchFileSchema, nullsLeftOut(matchFileSchema, fields), 'badMatch', 'The match');
  for (const [at, move] of file.actions.entries()) atAction(at, () => refuseIfTooLarge(move, 'badAction', 'The move'));
  if (nestsTooDeeply(file)) throw new Refused('tooDeep', `The match nests more than ${MAX_NESTING} levels deep.`);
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
  const { rulesVersion = 1 } = file;
  if (rulesVersion > game.rulesVersion) {
    const versions = `version ${rulesVersion} of the rules, and this Turnhall has version ${game.rulesVersion}`;
    throw new Refused('newerRules', `The match was played by ${versions}. Upgrade it.`);
  }
  const forks = new Map<number, string[]>();
  for (const { at, seed } of file.forks ?? []) {
    if (at > file.actions.length) throw new Refused('badMatch', `A fork at action ${at} lies past the last action.`);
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
      const { seat, action } = parseBounded(moveSchema, file.actions[at], 'badAction', 'The move');
      match.apply(seat, match.check(seat, action), log);
    });
  }
}

/** The result of a replayed file. Throws `Refused` if its proof, ending or stated result does not fit. */
export function verifiedResult<T extends GameTypes>(file: MatchFile, replayed: Match<T>): Result | null {
  const misfit = (fault: string): Refused => new Refused('misfit', fault);
  const { proof, ending } = file;
  if (proof) {
    const seed = file.forks?.at(-1)?.seed ?? file.seed;
    const { version = 1 } = proof;
    if (version > PROOF_VERSION) {
      const message = `Its proof has version ${version}, and this Turnhall reads version ${PROOF_VERSION}. Upgrade it.`;
      throw new Refused('newerFormat', message);
    }
    if (hashOf(proof.secret) !== proof.commitment) throw misfit('The secret does not fit the commitment.');
    if (seedFrom(proof.secret, proof.values, version) !== seed)
      throw misfit("The seed does not follow from the secret and the players' values.");
    if (digestOf(file.actions) !== proof.digest) throw misfit('The digest does not fit the actions.');
  }
  if (ending && replayed.result)
    throw misfit(`The actions finish the match, yet it is said to have ended by ${ending.kind}.`);
  const fault = ending && faultOfEnding(ending, file.seats);
  if (fault) throw misfit(fault);

  const result = ending ? resultOfEnding(ending, file.seats) : replayed.result;
  if (!file.result) return result;
  if (!result) throw misfit('The file states a result, but its actions do not finish the match.');
  const { winners, reason = result.reason } = file.result;
  if (String(winners.toSorted((a, b) => a - b)) !== String(result.winners) || reason !== result.reason) {
    throw misfit(`The stated result does not fit the actions, which give ${JSON.stringify(result)}.`);
  }
  return result;
}
