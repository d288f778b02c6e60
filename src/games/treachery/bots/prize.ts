// What a battle's territory is worth to one of its combatants.
import { CITIES, type Faction, STRONGHOLD_INCOME, STRONGHOLDS, TERRITORIES, type Territory } from '../data/index.ts';
import { hasOrnithopters, occupiers, stacksIn } from '../rules/helpers.ts';

import type { Mind } from './mind.ts';
import { Race } from './race.ts';
import { sum } from './ranking.ts';

export function strongholdWorth({ style, view }: Mind, territory: Territory): number {
  const income = view.options.advanced ? (STRONGHOLD_INCOME[territory] ?? 0) : 0;
  return style.stronghold * (CITIES.includes(territory) ? 1.3 : 1) + style.income * income;
}

export function collectionRate(mind: Mind, faction: Faction): number {
  return hasOrnithopters(mind.view, faction) ? 3 : 2;
}

export interface Prize {
  /** The worth of leaving the foe with nothing here. */
  denial: number;
  /** The worth of having so many forces left here. */
  holding(forces: number): number;
}

export function prizeOf(mind: Mind, faction: Faction, foe: Faction, territory: Territory): Prize {
  const { view, style } = mind;
  const { future } = mind;
  if (TERRITORIES[territory].kind !== 'stronghold') {
    const spice = sum(stacksIn(view, faction, territory), ({ at }) => view.spice[at] ?? 0);
    const rate = collectionRate(mind, faction);
    return {
      denial: future * 2,
      holding: (forces) => future * (style.force * forces + Math.min(spice, rate * forces)),
    };
  }
  const race = new Race(mind, faction);
  const worthIfHeldBy = (holders: Faction[]): number =>
    race.worth(
      STRONGHOLDS.map((stronghold) => {
        const there = stronghold === territory ? holders : occupiers(view, stronghold);
        return race.sides.map((side) => there.filter((one) => side.includes(one)).length / (there.length || 1));
      }),
    );
  const [won, empty, lost] = [[faction], [], [foe]].map(worthIfHeldBy);
  const place = future * strongholdWorth(mind, territory);
  return {
    denial: empty - lost + future * 3,
    holding: (forces) =>
      forces <= 0
        ? 0
        : won - empty + (place * (forces + 2)) / (forces + 4) + future * (style.force + style.garrison) * forces,
  };
}
