// How strong the M.A.S.T.R. Tactics bots are: npx tsx bench/mastr-bots.ts [matches]
import { botsOf, simulateMatch } from 'turnhall/testing';
import mastr from '../src/games/mastr/index.ts';

const matches = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(matches) || matches < 1) {
  console.error('Usage: npx tsx bench/mastr-bots.ts [number of matches]');
  process.exit(2);
}

const bots = Object.fromEntries(botsOf(mastr));
const PAIRINGS = [
  ['random', 'random'],
  ['easy', 'random'],
  ['normal', 'random'],
  ['hard', 'random'],
  ['normal', 'easy'],
  ['hard', 'normal'],
];

const percent = (count: number): string => `${((100 * count) / matches).toFixed(1)}%`;

function play(level: string, rival: string): Record<string, string> {
  const started = process.cpuUsage();
  let [wins, draws] = [0, 0];
  for (let index = 0; index < matches; index++) {
    const seat = index % 2;
    const seated = [bots[rival], bots[rival]].with(seat, bots[level]);
    const { result } = simulateMatch(mastr, { seats: 2, seed: `bench-${index}` }, seated).match;
    if (result?.winners.length === 0) draws++;
    if (result?.winners.includes(seat)) wins++;
  }
  const { user, system } = process.cpuUsage(started);
  return {
    wins: percent(wins),
    draws: percent(draws),
    score: percent(wins + draws / 2),
    'CPU a match': `${((user + system) / matches / 1000).toFixed(2)} ms`,
  };
}

console.log(`${matches} matches a row, seats alternating. A draw scores half.`);
console.table(Object.fromEntries(PAIRINGS.map(([level, rival]) => [`${level} v ${rival}`, play(level, rival)])));
