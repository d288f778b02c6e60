// Goes on tuning a Catan bot's weights by self-play, and rewrites their file as it goes.
// Usage: npm run bench -- catan-tune [--level hard|normal] [--games N] [--rate R] [--seed S] [--file PATH]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { QuickRandom } from 'turnhall/sdk';
import { Evaluator } from '../src/games/catan/bots/evaluation/evaluator.ts';
import { Network } from '../src/games/catan/bots/evaluation/network.ts';
import { HARD, NORMAL } from '../src/games/catan/bots/strategy.ts';
import { Learner } from './catan-tune/learner.ts';
import { type GameRecord, playGame } from './catan-tune/self-play.ts';

const { values: flags } = parseArgs({
  options: {
    level: { type: 'string', default: 'hard' },
    games: { type: 'string', default: '5000' },
    rate: { type: 'string', default: '0.001' },
    seed: { type: 'string', default: 'tune' },
    file: { type: 'string' },
  },
});

const GAMES = Number(flags.games);
const GAMES_REMEMBERED = 2000;
const STEPS_A_GAME = 5;
const REPORT_EVERY = 200;
/** Self-play thinks less than a bot at a table, because many quick games train better than a few good ones. */
const HASTY = { budget: 30, winBudget: 50, worlds: 1 };

const level = flags.level === 'normal' ? NORMAL : { ...HARD, ...HASTY, depth: 2 };
const file = flags.file ?? `src/games/catan/bots/evaluation/weights/${flags.level}.json`;
const network = new Network(JSON.parse(readFileSync(file, 'utf8')));
const strategy = { ...level, evaluator: new Evaluator(network, level.evaluator.describe) };
const learner = new Learner(network);
const random = new QuickRandom(flags.seed);
const memory: GameRecord[] = [];
let error = 0;

for (let game = 1; game <= GAMES; game++) {
  const record = playGame(strategy, random);
  if (!record) continue;
  if (memory.push(record) > GAMES_REMEMBERED) memory.shift();
  error += learner.study(record);
  // The rate warms up while there are few games to learn from, and falls towards the end.
  const rate = Number(flags.rate) * Math.min(game / 300, 1 - (0.8 * game) / GAMES);
  for (let step = 0; step < STEPS_A_GAME; step++) {
    learner.study(random.pick(memory));
    learner.study(random.pick(memory));
    learner.descend(rate);
  }
  if (game % REPORT_EVERY > 0) continue;
  const weights = [...learner.settled].map((weight) => Number(weight.toFixed(4)));
  writeFileSync(file, `${JSON.stringify({ inputs: network.inputs, weights })}\n`);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${game} games: squared error ${(error / REPORT_EVERY).toFixed(5)}, ${seconds} CPU seconds`);
  error = 0;
}
