// Plays Treachery to the end many times, and reports errors, stalls, coverage and the speed of random play.
// Usage: npx tsx bench/treachery-soak.ts [--random 2000] [--bots 500] [--level normal] [--speed 1000]
import { parseArgs } from 'node:util';
import type { Bot } from 'turnhall/sdk';
import { botsOf, simulateMatch } from 'turnhall/testing';
import treachery from '../src/games/treachery/index.ts';
import {
  EVERYTHING,
  freshGame,
  neverPlayed,
  newSoak,
  type Soak,
  soakGame,
} from '../src/games/treachery/soak.fixture.ts';
import type { Treachery } from '../src/games/treachery/types.ts';

const { values } = parseArgs({
  options: {
    random: { type: 'string', default: '2000' },
    bots: { type: 'string', default: '0' },
    level: { type: 'string', default: 'normal' },
    speed: { type: 'string', default: '1000' },
  },
});

function botNamed(level: string): Bot<Treachery> {
  const bot = botsOf(treachery).get(level);
  if (!bot) throw new Error(`There is no bot "${level}".`);
  return bot;
}

function cpuSeconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const KINDS = ['basic', 'advanced'];
const soaks: Soak[] = [];
const rows: Record<string, unknown> = {};
for (const [level, games] of [
  ['random', values.random],
  [values.level, values.bots],
]) {
  for (const kind of Number(games) > 0 ? KINDS : []) {
    const soak = newSoak();
    const bot = level === 'random' ? undefined : botNamed(level);
    for (let index = 0; index < Number(games); index++) soakGame(soak, freshGame(kind === 'advanced', index), bot);
    soaks.push(soak);
    rows[`${level}, ${kind}`] = {
      games: soak.games,
      actions: soak.actions,
      errors: soak.errors.length,
      stalls: soak.stalls.length,
      ...soak.endings,
    };
  }
}
console.table(rows);

const faults = soaks.flatMap(({ errors, stalls }) => [...errors, ...stalls.map((seed) => `${seed}: stalled`)]);
for (const fault of faults.slice(0, 5)) console.log(fault);
const timesPlayed = (thing: string): number => soaks.reduce((sum, { played }) => sum + (played.get(thing) ?? 0), 0);
for (const sort of ['action', 'card', 'block']) {
  const things = EVERYTHING.filter((thing) => thing.startsWith(sort)).sort((a, b) => timesPlayed(a) - timesPlayed(b));
  const rarest = things.slice(0, 4).map((thing) => `${thing.split(' ')[1]} ${timesPlayed(thing)}`);
  console.log(
    `${sort}s played: ${things.filter(timesPlayed).length} of ${things.length}; rarest: ${rarest.join(', ')}`,
  );
}
console.log(`Never played: ${neverPlayed(soaks).join(', ') || 'nothing'}`);

const games = Number(values.speed);
for (const kind of games > 0 ? KINDS : []) {
  const bots = Array(6).fill(botNamed('random'));
  let actions = 0;
  const seconds = cpuSeconds(() => {
    for (let index = 0; index < games; index++) {
      actions += simulateMatch(
        treachery,
        { seats: 6, seed: `speed-${index}`, options: { advanced: kind === 'advanced' } },
        bots,
      ).moves.length;
    }
  });
  console.log(
    `Random six-seat play, ${kind}: ${(games / seconds).toFixed(0)} games per CPU second, ${(actions / games).toFixed(0)} actions a game`,
  );
}
process.exitCode = faults.length > 0 ? 1 : 0;
