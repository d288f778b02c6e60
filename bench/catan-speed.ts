// Random four-seat games per CPU second, and the cost of a clone. Usage: npm run bench -- catan-speed [games]
import { botsOf, simulateMatch } from 'turnhall/testing';
import catan from '../src/games/catan/index.ts';

const GAMES = Number(process.argv[2] ?? 3000);
const CLONES = 1_000_000;

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const random = botsOf(catan).get('random');
if (!random) throw new Error('There is no random bot.');
const bots = [random, random, random, random];
const setup = { seats: 4, options: { playerTrade: false } };

let finished = 0;
let actions = 0;
const playing = cpuSeconds(() => {
  for (let game = 0; game < GAMES; game++) {
    const { match, moves } = simulateMatch(catan, { ...setup, seed: `speed-${game}` }, bots);
    if (match.result) finished++;
    actions += moves.length;
  }
});

// Each clone is made from the one before, so that none can be optimised away.
let { state } = simulateMatch(catan, { ...setup, seed: 'clone' }, bots, 600).match;
const cloning = cpuSeconds(() => {
  for (let count = 0; count < CLONES; count++) state = catan.clone(state);
});

console.table({
  'Catan, 4 random seats': {
    'games per CPU second': Math.round(GAMES / playing),
    finished: `${finished} of ${GAMES}`,
    'actions a game': Math.round(actions / GAMES),
    'µs an action': Number(((playing * 1e6) / actions).toFixed(2)),
    'µs a clone': Number(((cloning * 1e6) / CLONES).toFixed(2)),
  },
});
