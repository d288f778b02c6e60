// npm run bench -- treachery-soak [--random 2000] [--bots 500]
// Plays Treachery to the end many times, and reports errors, stalls, and what was never played.
import { parseArgs } from 'node:util';
import { EVERYTHING, freshGame, neverPlayed, newSoak, soakGame } from '../src/games/treachery/soak.fixture.ts';

const { values } = parseArgs({
  options: { random: { type: 'string', default: '2000' }, bots: { type: 'string', default: '500' } },
});

const PLAYERS = [
  { name: 'random', games: Number(values.random), levels: undefined },
  { name: 'bots', games: Number(values.bots), levels: ['normal', 'hard', 'easy'] },
];

const runs = PLAYERS.flatMap(({ name, games, levels }) =>
  ['basic', 'advanced'].map((kind) => {
    const soak = newSoak();
    for (let index = 0; index < games; index++) soakGame(soak, freshGame(kind === 'advanced', index), levels);
    return { name: `${name}, ${kind}`, soak };
  }),
);
console.table(
  Object.fromEntries(
    runs.map(({ name, soak: { games, actions, errors, stalls, endings } }) => [
      name,
      { games, actions, errors: errors.length, stalls: stalls.length, ...endings },
    ]),
  ),
);

const soaks = runs.map(({ soak }) => soak);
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
const unplayed = neverPlayed(soaks);
console.log(`Never played: ${unplayed.join(', ') || 'nothing'}`);
process.exitCode = faults.length > 0 || unplayed.length > 0 ? 1 : 0;
