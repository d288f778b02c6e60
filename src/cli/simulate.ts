import { closeSync, openSync, writeFileSync } from 'node:fs';
import { botNamed } from '../engine/bot-levels.ts';
import { readSetup } from '../engine/match.ts';
import { MATCH_FORMAT, type MatchFile } from '../engine/match-file.ts';
import { randomHex } from '../engine/proof.ts';
import { Refused } from '../engine/refused.ts';
import { simulateMatch } from '../engine/simulate.ts';
import { type GameFlags, installedGames } from './installation.ts';
import { EXIT, print, showProgress } from './output.ts';

export interface SimulateOptions extends GameFlags {
  games: number;
  bots: string;
  seed?: string;
  option?: Record<string, unknown>;
  maxActions: number;
  out?: string;
  json?: boolean;
}

interface Tally {
  games: number;
  finished: number;
  draws: number;
  actions: number;
  wins: number[];
}

/** A file of JSON Lines. A disk may fill up at any match, so every step can be refused. */
function matchWriter(path: string): { write(file: MatchFile): void; close(): void } {
  function attempt<Value>(step: () => Value): Value {
    try {
      return step();
    } catch (error) {
      throw new Refused('unwritable', `Cannot write to ${path}: ${(error as Error).message}.`);
    }
  }
  const descriptor = attempt(() => openSync(path, 'w'));
  return {
    write: (file) => attempt(() => writeFileSync(descriptor, `${JSON.stringify(file)}\n`)),
    close: () => attempt(() => closeSync(descriptor)),
  };
}

function describe(tally: Tally, names: readonly string[], seed: string, cpuSeconds: number): string {
  const { games, finished, draws, actions, wins } = tally;
  return [
    `${games} games with seed ${seed}: ${finished} finished, ${draws} drawn, ${Math.round(actions / games)} actions a game.`,
    ...names.map(
      (name, index) =>
        `  ${name.padEnd(10)}${String(wins[index]).padStart(7)} wins  ${((100 * wins[index]) / games).toFixed(1)}%`,
    ),
    `${(games / cpuSeconds).toFixed(1)} games per CPU second.`,
  ].join('\n');
}

export async function simulate(id: string, options: SimulateOptions): Promise<number> {
  const game = await (await installedGames(options)).game(id);
  const names = options.bots.split(',').map((name) => name.trim());
  const bots = names.map((name) => botNamed(game, name));
  const table = { seats: names.length, options: options.option ?? {} };
  readSetup(game, table);
  const out = options.out === undefined ? null : matchWriter(options.out);
  const seed = options.seed ?? randomHex(4);
  const tally: Tally = { games: options.games, finished: 0, draws: 0, actions: 0, wins: names.map(() => 0) };
  const cpuBefore = process.cpuUsage();

  for (let index = 0; index < options.games; index++) {
    // Each bot moves on by a seat each game.
    const botIn = names.map((_, seat) => (seat + table.seats - (index % table.seats)) % table.seats);
    const setup = { ...table, seed: `${seed}-${index}` };
    const { match, moves } = simulateMatch(
      game,
      setup,
      botIn.map((bot) => bots[bot]),
      options.maxActions,
    );
    const { result } = match;
    tally.actions += moves.length;
    if (result) tally.finished++;
    if (result?.winners.length === 0) tally.draws++;
    for (const winner of result?.winners ?? []) tally.wins[botIn[winner]]++;
    out?.write({
      format: MATCH_FORMAT,
      game: id,
      rulesVersion: game.rulesVersion,
      ...setup,
      names: botIn.map((bot) => names[bot]),
      actions: moves,
      result: result ?? undefined,
    });
    showProgress(() => `${index + 1} of ${options.games} games played`);
  }

  out?.close();
  const { user, system } = process.cpuUsage(cpuBefore);
  print(options.json, tally, () => describe(tally, names, seed, (user + system) / 1e6));
  return EXIT.fine;
}
