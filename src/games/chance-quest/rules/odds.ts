import { highToLow, lossesOf, MOST_ATTACK_DICE, MOST_DEFENCE_DICE } from './battle.ts';

export interface Forecast {
  /** That the attacker wins. */
  chance: number;
  /** The attackers left after a win, on average. */
  survivors: number;
}

/** Chances below this cannot change a double's sum. Skipping them keeps large battles quick. */
const NEGLIGIBLE = 1e-22;

function throwsOf(dice: number): number[][] {
  if (dice === 0) return [[]];
  return throwsOf(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => highToLow([face, ...rest])));
}

/** In how many of the equally likely throws of one roll the attacker loses 0, 1 or 2 units. */
export function rollWays(attackDice: number, defenceDice: number, fortified: boolean): number[] {
  const ways = new Array<number>(Math.min(attackDice, defenceDice) + 1).fill(0);
  const defences = throwsOf(defenceDice + Number(fortified));
  for (const attack of throwsOf(attackDice)) {
    for (const defence of defences) ways[lossesOf(attack, defence, fortified).attackerLoses]++;
  }
  return ways;
}

const knownRolls: number[][] = [];

function rollChances(attackers: number, defenders: number, fortified: boolean): number[] {
  const attackDice = Math.min(attackers, MOST_ATTACK_DICE);
  const defenceDice = Math.min(defenders, MOST_DEFENCE_DICE);
  const key = attackDice * 8 + defenceDice * 2 + Number(fortified);
  knownRolls[key] ??= rollWays(attackDice, defenceDice, fortified).map(
    (ways) => ways / 6 ** (attackDice + defenceDice + Number(fortified)),
  );
  return knownRolls[key];
}

/** The exact odds of a whole battle. `attackers` are the units that move. */
export function forecast(attackers: number, defenders: number, fortified: boolean): Forecast {
  // A roll removes one unit or two, so three rows are enough: with `alive` units on the field,
  // `rows[alive % 3][n]` is the chance of reaching the moment at which n of them are attackers.
  const rows = [0, 1, 2].map(() => new Float64Array(attackers + 1));
  rows[(attackers + defenders) % 3][attackers] = 1;
  let chance = 0;
  let survivors = 0;
  for (let alive = attackers + defenders; alive > 0; alive--) {
    const row = rows[alive % 3];
    for (let left = Math.max(1, alive - defenders); left <= Math.min(attackers, alive); left++) {
      const reached = row[left];
      row[left] = 0;
      if (reached < NEGLIGIBLE) continue;
      if (left === alive) {
        chance += reached;
        survivors += reached * left;
        continue;
      }
      const roll = rollChances(left, alive - left, fortified);
      const next = rows[(alive - (roll.length - 1)) % 3];
      for (let lost = 0; lost < roll.length; lost++) next[left - lost] += reached * roll[lost];
    }
  }
  return { chance: Math.min(chance, 1), survivors: chance > 0 ? survivors / chance : 0 };
}
