// Tunes the weights of Catan's evaluation by self-play, with TD(λ).
// Usage: npx tsx bench/catan-tune.ts [--fresh] [--games N] [--rate R] [--depth D] [--seed S] [--file PATH]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { QuickRandom } from 'turnhall/sdk';
import { FEATURE_COUNT, featuresOf } from '../src/games/catan/bots/features.ts';
import { HARD } from '../src/games/catan/bots/index.ts';
import { Judge } from '../src/games/catan/bots/judge.ts';
import { DIRECT_AT, HIDDEN_UNITS, Network, UNIT_SIZE, WEIGHT_COUNT } from '../src/games/catan/bots/network.ts';
import { rankedPlacements } from '../src/games/catan/bots/opening.ts';
import { chooseAction } from '../src/games/catan/bots/tactics.ts';
import { planTurn } from '../src/games/catan/bots/turn-search.ts';
import catan from '../src/games/catan/index.ts';
import type { Action } from '../src/games/catan/rules/actions.ts';
import { END_TURN } from '../src/games/catan/rules/directives.ts';
import type { State } from '../src/games/catan/rules/state.ts';

const { values: flags } = parseArgs({
  options: {
    fresh: { type: 'boolean', default: false },
    games: { type: 'string', default: '5000' },
    rate: { type: 'string', default: '0.001' },
    depth: { type: 'string', default: '2' },
    seed: { type: 'string', default: 'tune' },
    file: { type: 'string', default: 'src/games/catan/bots/weights/hard.json' },
  },
});

const LAMBDA = 0.75;
const GAMES_REMEMBERED = 1500;
const GAMES_A_STEP = 8;
/** Guesses at the direct weights, from which fresh tuning starts. A row for each group of features. */
const GUESSES = [
  '1.8 2 .3 .15 .1 -.3 2',
  '.25 .25 .25 .25 .22 .25 .35 .25 .35 .25 .1 .2 .1 .3 .4 .3 1.2 -.2 .1 0 -.15',
  '.05 .05 .05 .05 .08 .05 .05 .25 .15',
  '-.25 .15 .2 -.05 -.1 .25 .25 .1 .15 .2 .2 .28',
  '.04 .04 .04 .04 .04 .2 -.12 .25 .15 .25 .12 .05 .04 .03 .02',
].flatMap((row) => row.split(' ').map(Number));
/** The share of moves made at random, so that the weights also learn what is wrong with bad ones. */
const EXPLORATION = 0.02;
const DECAY = 0.02;
const TURN_LIMIT = 300;
const TABLES = [4, 4, 4, 4, 4, 4, 4, 3, 3, 2];

const random = new QuickRandom(flags.seed);
const noise = Array.from({ length: DIRECT_AT }, () => (random.float() - 0.5) / 6);
const network = new Network(flags.fresh ? [...noise, ...GUESSES] : JSON.parse(readFileSync(flags.file, 'utf8')));
const mind = { ...HARD, judge: new Judge(network), depth: Number(flags.depth), budget: 80, worlds: 1 };

/** Every seat's features, one after another, at the end of each placement and each turn. */
interface GameRecord {
  seats: number;
  positions: Float32Array[];
  winner: number;
}

/** A turn's plan is followed, without thinking again, up to the first card that is bought or played. */
function plannedActions(state: State): Action[] {
  const { actions } = planTurn(mind.judge, state, mind);
  const surprise = actions.findIndex(({ type }) => type === 'buyDevCard' || type === 'activateDevCard');
  if (surprise >= 0) return actions.slice(0, surprise + 1);
  return actions.length > 0 ? actions : [END_TURN];
}

function nextActions(state: State, seat: number): Action[] {
  const choices = catan.choices(state, seat);
  if (!choices) throw new Error(`Seat ${seat} has no choices.`);
  if (choices.actions.length === 1) return [choices.actions[0]];
  if (random.float() < EXPLORATION) return [random.pick(catan.listActions(choices, random))];
  if (state.phase === 'main') return plannedActions(state);
  if (state.turn > 0) return [chooseAction(mind, state, () => state, seat)];
  const placements = rankedPlacements(mind.judge, state);
  return [placements[Math.floor(random.float() ** 3 * Math.min(8, placements.length))]];
}

function snapshot(state: State): Float32Array {
  const position = new Float32Array(state.players.length * FEATURE_COUNT);
  for (const seat of state.players.keys()) position.set(featuresOf(state, seat), seat * FEATURE_COUNT);
  return position;
}

/** The players see the true state, which is quicker than imagining it and close to what counting cards gives. */
function play(): GameRecord | null {
  const seats = random.pick(TABLES);
  const effects = { chance: random, log: null };
  const options = catan.schemas.options.parse({ playerTrade: false });
  const state = catan.setup({ seats, options, preset: {}, rulesVersion: catan.rulesVersion }, effects);
  const positions: Float32Array[] = [];
  while (state.phase !== 'over') {
    if (state.turn > TURN_LIMIT) return null;
    const [{ seat, kind }] = catan.decisions(state);
    for (const action of nextActions(state, seat)) {
      if (action.type === 'endTurn') positions.push(snapshot(state));
      catan.apply(state, seat, action, effects);
    }
    if (kind === 'setupRoad' && state.turn === 0) positions.push(snapshot(state));
  }
  return { seats, positions, winner: state.active };
}

const { weights } = network;
const gradient = new Float64Array(WEIGHT_COUNT);
const inputs = Array.from({ length: 4 }, () => new Float64Array(FEATURE_COUNT));
const activations = inputs.map(() => new Float64Array(HIDDEN_UNITS));

function addScaled(at: number, features: Float64Array, scale: number): void {
  for (let index = 0; index < features.length; index++) gradient[at + index] += scale * features[index];
}

function backPropagate(seat: number, error: number): void {
  addScaled(DIRECT_AT, inputs[seat], error);
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    if (activations[seat][unit] === 0) continue;
    const bias = unit * UNIT_SIZE + FEATURE_COUNT;
    addScaled(unit * UNIT_SIZE, inputs[seat], error * weights[bias + 1]);
    gradient[bias] += error * weights[bias + 1];
    gradient[bias + 1] += error * activations[seat][unit];
  }
}

/** Walks a game from its end, pulling each position's chances towards those that followed. Returns the log loss. */
function learnFrom({ seats, positions, winner }: GameRecord): number {
  const target = Array.from({ length: seats }, (_, seat) => Number(seat === winner));
  let loss = 0;
  for (const position of positions.toReversed()) {
    const strengths = target.map((_, seat) => {
      for (let index = 0; index < FEATURE_COUNT; index++) inputs[seat][index] = position[seat * FEATURE_COUNT + index];
      const strength = Math.exp(network.score(inputs[seat]));
      activations[seat].set(network.activations);
      return strength;
    });
    const sum = strengths.reduce((a, b) => a + b);
    loss -= Math.log(strengths[winner] / sum);
    for (let seat = 0; seat < seats; seat++) {
      const error = strengths[seat] / sum - target[seat];
      backPropagate(seat, error);
      target[seat] += (1 - LAMBDA) * error;
    }
  }
  return loss / positions.length;
}

const momentum = new Float64Array(WEIGHT_COUNT);
const variance = new Float64Array(WEIGHT_COUNT);
/** A running mean of the weights is steadier than the latest, so it is what gets saved. */
const settled = Float64Array.from(weights);

/** One step of Adam, with weight decay. */
function descend(step: number, rate: number): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    momentum[index] += 0.1 * (gradient[index] - momentum[index]);
    variance[index] += Math.max(0.002, 1 / step) * (gradient[index] ** 2 - variance[index]);
    weights[index] -= rate * (momentum[index] / (Math.sqrt(variance[index]) + 1e-6) + DECAY * weights[index]);
    settled[index] += 0.003 * (weights[index] - settled[index]);
  }
  gradient.fill(0);
}

const memory: GameRecord[] = [];
const REPORT_EVERY = 200;
let [loss, length] = [0, 0];
for (let game = 1; game <= Number(flags.games); game++) {
  const record = play();
  if (record) {
    loss += learnFrom(record);
    length += record.positions.length;
    if (memory.push(record) > GAMES_REMEMBERED) memory.shift();
    for (let replay = 1; replay < GAMES_A_STEP; replay++) learnFrom(random.pick(memory));
    descend(game, Number(flags.rate) * Math.min(1, game / 200));
  }
  if (game % REPORT_EVERY > 0) continue;
  writeFileSync(flags.file, `${JSON.stringify([...settled].map((weight) => Number(weight.toFixed(4))))}\n`);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(
    `${game} games: log loss ${(loss / REPORT_EVERY).toFixed(3)}, ${Math.round(length / REPORT_EVERY)} positions a game, ${seconds} CPU seconds`,
  );
  [loss, length] = [0, 0];
}
