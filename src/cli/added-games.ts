// The games of `--game`. Each is built from its source into a temporary folder that lasts as long as the process.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { readdir, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildFailure, BuildOptions, Plugin } from 'esbuild';
import { Refused } from '../engine/refused.ts';
import { Library } from '../server/games/library.ts';
import { buildRules, buildUi } from './build-game.ts';

const FAULTS_SHOWN = 5;
const TOUCH_EVERY_MS = 3_600_000;

/** A game gets these from the Turnhall that runs it, so it needs no `npm install` and cannot bring a stale copy. */
const fromTurnhall: Plugin = {
  name: 'from-turnhall',
  setup(build) {
    build.onResolve({ filter: /^(turnhall\/sdk|zod(\/v4|\/mini)?)$/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
    }));
  },
};

const OPTIONS: BuildOptions = { plugins: [fromTurnhall], logLevel: 'silent' };

/** It is removed when the process ends. */
export async function temporaryFolder(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-games-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await writeFile(join(folder, 'package.json'), '{"type":"module"}');
  // Systems clear away temporary files that lie untouched for some days, and a server runs for longer.
  const touch = async (): Promise<void> => {
    for (const name of await readdir(folder, { recursive: true }))
      await utimes(join(folder, name), new Date(), new Date());
  };
  setInterval(() => touch().catch(() => undefined), TOUCH_EVERY_MS).unref();
  return folder;
}

/** What went wrong, and where in the author's files if that is known. */
function faultOf(error: unknown): string {
  const { errors } = Object(error) as Partial<BuildFailure>;
  if (errors) {
    const faults = errors.map(({ location: at, text }) => (at ? `${at.file}:${at.line}: ${text}` : text));
    return faults.slice(0, FAULTS_SHOWN).join('\n  ');
  }
  if (!(error instanceof Error)) return String(error);
  const place = error instanceof Refused ? null : error.stack?.match(/^ +at (?:.*? \()?(.+\.tsx?:\d+):\d+\)?$/m);
  return place ? `${place[1]}: ${error.message}` : error.message;
}

async function buildGame(source: string, out: string, withUi: boolean): Promise<void> {
  try {
    if (!existsSync(source)) throw new Error('There is no such folder.');
    for (const file of ['index.ts', ...(withUi ? ['ui/index.tsx'] : [])])
      if (!existsSync(join(source, file)))
        throw new Error(`It has no ${file}. "turnhall new" writes a game to start from.`);
    await buildRules(source, out, { ...OPTIONS, sourcemap: true, sourcesContent: false });
    if (withUi) await buildUi(source, out, OPTIONS);
  } catch (error) {
    throw new Refused('brokenGame', `The game in ${source} cannot be loaded.\n  ${faultOf(error)}`);
  }
}

/** Throws `Refused` if a game is broken, or has the id of another. */
export async function withAddedGames(
  builtIn: Library,
  sources: readonly string[],
  withUi: boolean,
  into?: string,
): Promise<Library> {
  // So that a fault in the rules is reported at the author's own line.
  process.setSourceMapsEnabled(true);
  const folder = into ?? (await temporaryFolder());
  const entries = [...builtIn.entries];
  const owners = new Map(builtIn.ids.map((id) => [id, 'a built-in game']));
  for (const [index, source] of sources.entries()) {
    const out = join(folder, String(index));
    await buildGame(source, out, withUi);
    const [entry] = (await Library.read([out])).entries;
    const { id } = entry.manifest;
    if (owners.has(id))
      throw new Refused(
        'idTaken',
        `The game in ${source} has the id "${id}", as has ${owners.get(id)}. Change info.id in its index.ts.`,
      );
    owners.set(id, `the game in ${source}`);
    entries.push(entry);
  }
  return new Library(entries);
}
