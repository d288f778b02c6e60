import { expect, test } from 'vitest';
import { lossesOf } from './battle.ts';
import { forecast, rollWays } from './odds.ts';

test.each([
  [[6, 4, 2], [3, 2], 0, 2],
  [[1, 1, 1], [2, 2], 2, 0],
  [[4, 3, 1], [4, 3], 2, 0],
  [[6, 2, 1], [5, 2], 1, 1],
])('%j against %j costs the attacker %i and the defender %i', (attack, defence, attackerLoses, defenderLoses) => {
  expect(lossesOf(attack, defence)).toEqual({ attackerLoses, defenderLoses });
});

test.each([
  [1, 1, [15, 21]],
  [2, 1, [125, 91]],
  [3, 1, [855, 441]],
  [1, 2, [55, 161]],
  [2, 2, [295, 420, 581]],
  [3, 2, [2890, 2611, 2275]],
])('%i dice against %i cost the attacker 0, 1 or 2 units in %j throws', (attack, defence, ways) => {
  expect(rollWays(attack, defence, false)).toEqual(ways);
});

test.each([
  [1, 1, 0.416667, 0.25463],
  [2, 1, 0.754244, 0.545071],
  [3, 1, 0.916375, 0.759606],
  [1, 2, 0.106096, 0.044207],
  [2, 2, 0.362654, 0.190769],
  [3, 2, 0.655954, 0.411541],
  [2, 3, 0.206066, 0.079887],
  [3, 3, 0.470251, 0.234851],
  [4, 3, 0.641623, 0.36009],
  [5, 3, 0.769375, 0.486581],
  [5, 5, 0.506203, 0.202364],
  [10, 5, 0.916284, 0.619624],
  [10, 10, 0.567593, 0.145426],
  [20, 20, 0.633432, 0.078739],
])(
  '%i attackers beat %i defenders with chance %f, or %f at a fortified base',
  (attackers, defenders, plain, fortified) => {
    expect(forecast(attackers, defenders, false).chance).toBeCloseTo(plain, 6);
    expect(forecast(attackers, defenders, true).chance).toBeCloseTo(fortified, 6);
  },
);

test.each([
  [1, 1, 5 / 12],
  [2, 1, 1955 / 2592],
  [3, 1, 342035 / 373248],
  [1, 2, 275 / 2592],
  [2, 2, 235 / 648],
  [3, 2, 6610505 / 10077696],
  [2, 3, 692225 / 3359232],
])('the chance of %i against %i is exact', (attackers, defenders, chance) => {
  expect(forecast(attackers, defenders, false).chance).toBeCloseTo(chance, 14);
});

test('survivors are averaged over the battles that the attacker wins', () => {
  const bothSurvive = 125 / 216;
  const oneSurvives = (91 / 216) * (5 / 12);
  expect(forecast(2, 1, false).survivors).toBeCloseTo(
    (2 * bothSurvive + oneSurvives) / (bothSurvive + oneSurvives),
    12,
  );
});

test('vast armies are forecast too', () => {
  expect(forecast(10_000, 10_000, false).chance).toBeCloseTo(1, 9);
  expect(forecast(10_000, 10_000, true)).toEqual({ chance: 0, survivors: 0 });
});
