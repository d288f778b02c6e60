// Catan's ladder: one seat against three of the level below, where par is 25%.
// Usage: npm run bench -- catan-bots [--games N] [--no-trade] [LEVEL:RIVAL …]
import { parseArgs } from 'node:util';
import type { Bot } from 'turnhall/sdk';
import { botsOf, simulateMatch } from 'turnhall/testing';
import catan from '../src/games/catan/index.ts';
import type { Catan } from '../src/games/catan/rules/state/types.ts';

const { values: flags, positionals } = parseArgs({
  options: { games: { type: 'string', default: '400' }, 'no-trade': { type: 'boolean', default: false } },
  allowPositionals: true,
});
const GAMES = Number(flags.games);
const SEATS = 4;
const RUNGS = positionals.length > 0 ? positionals : ['easy:random', 'normal:easy', 'hard:normal'];

function botCalled(level: string): Bot<Catan> {
  const bot = botsOf(catan).get(level);
  if (!bot) throw new Error(`There is no bot "${level}".`);
  return bot;
}

function climb(rung: string): Record<string, string> {
  const [bot, rival] = rung.split(':').map(botCalled);
  let [wins, decisions, microseconds, slowest, offers, turns] = [0, 0, 0, 0, 0, 0];
  const timed: Bot<Catan> = {
    ...bot,
    decide(input) {
      const before = process.cpuUsage();
      const action = bot.decide(input);
      const { user, system } = process.cpuUsage(before);
      decisions++;
      microseconds += user + system;
      slowest = Math.max(slowest, user + system);
      if (action.type === 'offerTrade') offers++;
      if (action.type === 'rollDice') turns++;
      return action;
    },
  };
  for (let game = 0; game < GAMES; game++) {
    const seat = game % SEATS;
    const setup = { seats: SEATS, seed: `ladder-${game}`, options: { playerTrade: !flags['no-trade'] } };
    const { match } = simulateMatch(catan, setup, Array(SEATS).fill(rival).with(seat, timed));
    if (match.result?.winners.includes(seat)) wins++;
  }
  const share = wins / GAMES;
  return {
    wins: `${(100 * share).toFixed(1)}%`,
    '95% margin': `±${(196 * Math.sqrt((share * (1 - share)) / GAMES)).toFixed(1)}`,
    'CPU a decision': `${(microseconds / decisions / 1000).toFixed(2)} ms`,
    slowest: `${Math.round(slowest / 1000)} ms`,
    'offers a turn': (offers / turns).toFixed(2),
  };
}

console.log(`${GAMES} games a row, moving on by a seat each game.`);
console.table(Object.fromEntries(RUNGS.map((rung) => [rung, climb(rung)])));
