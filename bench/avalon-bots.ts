// npx tsx bench/avalon-bots.ts [games]
// Avalon's bots among simulated people, who act with the frequencies counted in people's games.
import { QuickRandom, type Seat } from 'turnhall/sdk';
import { botsOf } from 'turnhall/testing';
import type { MatchSetup } from '../src/engine/match.ts';
import { estimate } from '../src/games/avalon/bots/estimate.ts';
import avalon from '../src/games/avalon/index.ts';
import type { Side } from '../src/games/avalon/rules/roles.ts';
import { clone, seatsOn } from '../src/games/avalon/rules/state.ts';
import type { State } from '../src/games/avalon/rules/types.ts';
import { type Policy, person, play, policyOf, traitorsOn } from './avalon-people.ts';

const GAMES = Number(process.argv[2] ?? 1500);
/** About the mix of table sizes among people, who mostly add Percival and Morgana. */
const SIZES = [5, 6, 7, 5, 6, 7, 8, 5, 6, 9, 5, 6, 7, 8, 10];

const setups: MatchSetup[] = Array.from({ length: GAMES }, (_, game) => ({
  seats: SIZES[game % SIZES.length],
  seed: `bench ${game}`,
  options: { percival: game % 4 > 0, morgana: game % 4 > 0 },
}));
const players = new Map<string, Policy>([
  ['simulated person', person],
  ...[...botsOf(avalon)].map(([level, bot]): [string, Policy] => [level, policyOf(bot)]),
]);
const random = new QuickRandom('bench');
const percent = (hits: boolean[]): string => `${((100 * hits.filter(Boolean).length) / hits.length).toFixed(1)}%`;

// Every player is asked about the same positions, from games among simulated people alone.
const leads: State[] = [];
const hunts: State[] = [];
for (const setup of setups) {
  play(setup, (state, seat, dice) => {
    if (state.phase === 'propose' && state.quest > 1 && state.roles[seat] === 'servant') leads.push(clone(state));
    if (state.phase === 'assassinate') hunts.push(clone(state));
    return person(state, seat, dice);
  });
}

function namesMerlin(player: Policy, state: State): boolean {
  const action = player(state, state.assassin ?? 0, random);
  return action.type === 'assassinate' && state.roles[action.target] === 'merlin';
}

function picksClean(player: Policy, state: State): boolean {
  const action = player(state, state.leader, random);
  return action.type === 'propose' && traitorsOn(state, action.team) === 0;
}

/** One seat of a side is the player, and all others are simulated people. */
function wins(player: Policy, side: Side, setup: MatchSetup, game: number): boolean {
  const seatOf = (state: State): Seat => {
    const seats = seatsOn(state, side);
    return seats[Math.floor(game / SIZES.length) % seats.length];
  };
  const last = play(setup, (state, seat, dice) => (seat === seatOf(state) ? player : person)(state, seat, dice));
  return avalon.result(last)?.winners.includes(seatOf(last)) ?? false;
}

console.log(
  `Simulated: ${GAMES} games a side, ${hunts.length} assassinations and ${leads.length} proposals by a servant.`,
);
console.table(
  Object.fromEntries(
    [...players].map(([name, player]) => [
      name,
      {
        'names Merlin': percent(hunts.map((state) => namesMerlin(player, state))),
        'clean team': percent(leads.map((state) => picksClean(player, state))),
        'wins as good': percent(setups.map((setup, game) => wins(player, 'good', setup, game))),
        'wins as evil': percent(setups.map((setup, game) => wins(player, 'evil', setup, game))),
      },
    ]),
  ),
);

const hard = players.get('hard') ?? person;
const cpuMs = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};
for (const seats of [5, 10]) {
  const positions = leads.filter((state) => state.seats === seats).slice(0, 200);
  const start = cpuMs();
  for (const state of positions) picksClean(hard, state);
  console.log(`A proposal by hard at ${seats} seats: ${((cpuMs() - start) / positions.length).toFixed(2)} ms of CPU.`);
}

const forecasts = setups.slice(0, GAMES / 10).flatMap((setup) => {
  const chances: number[] = [];
  const last = play(setup, (state, seat, dice) => {
    if (state.phase === 'propose' && state.rejections === 0) chances.push(estimate(state)[0]);
    return hard(state, seat, dice);
  });
  return chances.map((chance) => ({ chance, won: avalon.result(last)?.winners.includes(0) ?? false }));
});
const bands = [0, 1, 2, 3, 4].map((band) => forecasts.filter(({ chance }) => Math.floor(chance * 5) === band));
console.log(
  `Wins among hard bots, for each fifth of the estimate: ${bands.map((band) => percent(band.map(({ won }) => won))).join(', ')}.`,
);
