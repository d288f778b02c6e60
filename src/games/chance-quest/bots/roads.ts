import { isFortified } from '../rules/board.ts';
import { MAP, TERRITORIES } from '../rules/map.ts';
import { type Forecast, forecast } from '../rules/odds.ts';
import { type Realm, realmAround, sparesIn } from '../rules/realm.ts';
import type { Board, Options } from '../rules/types.ts';

/** Larger battles are scaled down to this size. */
const LARGEST_BATTLE = 120;
/** About what it costs an attacker to remove one defender. */
const COST_OF_DEFENDER = 0.8;

const knownForecasts = new Array<Forecast | undefined>(2 * (LARGEST_BATTLE + 1) ** 2);

function wholeForecast(attackers: number, defenders: number, fortified: boolean): Forecast {
  const key = (attackers * (LARGEST_BATTLE + 1) + defenders) * 2 + Number(fortified);
  knownForecasts[key] ??= forecast(attackers, defenders, fortified);
  return knownForecasts[key];
}

/** A forecast for the fractional armies that averages give. */
function roughForecast(attackers: number, defenders: number, fortified: boolean): Forecast {
  const scale = Math.max(1, Math.max(attackers, defenders) / (LARGEST_BATTLE - 1));
  const fewer = Math.floor(attackers / scale);
  const share = attackers / scale - fewer;
  const facing = Math.max(1, Math.round(defenders / scale));
  const low = wholeForecast(fewer, facing, fortified);
  const high = wholeForecast(fewer + 1, facing, fortified);
  const chance = low.chance + share * (high.chance - low.chance);
  const survivors = (1 - share) * low.chance * low.survivors + share * high.chance * high.survivors;
  return { chance, survivors: chance > 0 ? (scale * survivors) / chance : 0 };
}

/** All the spare units of a realm. Marching through one's own land is free, so they can act as one stack. */
export interface Army {
  realm: Realm;
  size: number;
}

/** A side's armies, the one around its base first. */
export function armiesOf(board: Board, base: number): Army[] {
  const home = realmAround(board, base);
  const armies = [{ realm: home, size: sparesIn(board, home) }];
  for (const id of TERRITORIES) {
    if (board.units[id] < 2 || board.owners[id] !== board.owners[base]) continue;
    if (armies.some(({ realm }) => realm.toward[id] !== 0)) continue;
    const realm = realmAround(board, id);
    armies.push({ realm, size: sparesIn(board, realm) });
  }
  return armies;
}

/** By territory id: the territory before it on the road from the realm that costs the fewest units. */
export function cheapestRoads(board: Board, realm: Realm): number[] {
  const side = board.owners[realm.land[0]];
  const costs = realm.toward.map((step) => (step === 0 ? Infinity : 0));
  const before = realm.toward.map(() => 0);
  const queue = realm.land.slice();
  for (const id of queue) {
    for (const next of MAP[id].neighbours) {
      const cost = costs[id] + (board.owners[next] === side ? 0 : 1 + COST_OF_DEFENDER * board.units[next]);
      if (cost >= costs[next]) continue;
      costs[next] = cost;
      before[next] = id;
      queue.push(next);
    }
  }
  return before;
}

/** From the realm's last territory to the target. */
export function roadTo(roads: readonly number[], target: number): number[] {
  const road: number[] = [];
  for (let id = target; id !== 0; id = roads[id]) road.push(id);
  return road.reverse();
}

export interface Advance extends Forecast {
  /** Where along the road the army is likeliest to be stopped, and with how many units it gets there. */
  stall: { step: number; attackers: number };
}

/** The chance that an army gets to the end of a road, and how many of its units are then still free to move. */
export function advance(board: Board, options: Options, size: number, road: readonly number[]): Advance {
  const side = board.owners[road[0]];
  const stall = { step: 1, attackers: size };
  let likeliest = 0;
  let chance = 1;
  let survivors = size;
  for (let step = 1; step < road.length && chance > 0; step++) {
    const id = road[step];
    if (board.owners[id] === side) {
      survivors += board.units[id] - 1;
      continue;
    }
    const entry =
      board.owners[id] === null
        ? { chance: Math.min(1, survivors), survivors }
        : roughForecast(survivors, board.units[id], isFortified(options, id));
    if (chance * (1 - entry.chance) > likeliest) {
      likeliest = chance * (1 - entry.chance);
      stall.step = step;
      stall.attackers = survivors;
    }
    chance *= entry.chance;
    survivors = Math.max(0, entry.survivors - 1);
  }
  return { chance, survivors, stall };
}
