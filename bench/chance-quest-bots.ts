// The strength and the cost of Chance Quest's bots: npx tsx bench/chance-quest-bots.ts [MATCHES]
import type { Bot } from 'turnhall/sdk';
import { botsOf, simulateMatch } from 'turnhall/testing';
import { followRoute, ROUTES } from '../src/games/chance-quest/bots/classic.ts';
import game from '../src/games/chance-quest/index.ts';
import type { Quest } from '../src/games/chance-quest/rules/types.ts';

const matches = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(matches) || matches < 10) {
  console.error('The number of matches must be a whole number, 10 or more.');
  process.exit(2);
}

/** As Red: takes Fort Boreal, then each turn sweeps up the fort's spare units and charges down the central road. */
const charger: Bot<Quest> = {
  decide({ view, events }) {
    const route = view.round === 1 ? ROUTES[1][0] : [17, 16, 15, ...ROUTES[1][1]];
    return followRoute(route, 1, view, events) ?? { type: 'endTurn' };
  },
};

const bots = Object.fromEntries([...botsOf(game), ['charger', charger]]);

/** The first-named bot takes the given seats in rotation. The CPU time is that of both bots and the rules. */
function pairing(first: string, second: string, count: number, seats = [0, 1]): object {
  const start = process.cpuUsage();
  let wins = 0;
  let turns = 0;
  let moveCount = 0;
  for (let index = 0; index < count; index++) {
    const seat = seats[index % seats.length];
    const names = seat === 0 ? [first, second] : [second, first];
    const { match, moves } = simulateMatch(
      game,
      { seats: 2, seed: `bench ${index}` },
      names.map((name) => bots[name]),
    );
    const own = moves.filter((move) => move.seat === seat);
    const won = match.result?.winners.includes(seat) ?? false;
    wins += Number(won);
    moveCount += own.length;
    turns += own.filter(({ action }) => action.type === 'endTurn').length + Number(won);
  }
  const { user, system } = process.cpuUsage(start);
  return {
    pairing: `${first} against ${second}`,
    matches: count,
    'wins %': Number(((100 * wins) / count).toFixed(1)),
    'CPU ms a turn': Number(((user + system) / 1000 / turns).toFixed(2)),
    'actions a turn': Number((moveCount / turns).toFixed(1)),
  };
}

const fewer = Math.ceil(matches / 5);
console.table([
  pairing('hard', 'classic', matches),
  pairing('charger', 'hard', matches, [1]),
  pairing('hard', 'normal', fewer),
  pairing('normal', 'easy', fewer),
  pairing('normal', 'classic', fewer),
  pairing('easy', 'classic', fewer),
  pairing('easy', 'random', fewer),
  pairing('classic', 'classic', matches, [1]),
]);
