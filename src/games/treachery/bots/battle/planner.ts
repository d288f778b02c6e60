// Tries every plan against every scenario, and keeps the one that is worth most.

import { type Card, type Commander, kills, kindOf, strengthOf } from '../../data/index.ts';
import { fits } from '../../rules/battle/plans.ts';
import type { Army } from '../../rules/battle/strength.ts';
import { defaultPlan } from '../../rules/helpers.ts';
import type { Plan, PlanChoices, Strength } from '../../types/index.ts';
import { isArm } from '../cards.ts';
import type { Prize } from '../prize.ts';
import { explodes } from './fighter.ts';
import { leaderTotal, type Scenario } from './forecast.ts';

/** What a combatant stands to gain. Everything is counted from a plain defeat. */
export interface Stakes extends Prize {
  army: Army;
  winsTies: boolean;

  spice: number;
  /** What the loss of a card or a leader costs. */
  card(card: Card): number;
  leader(leader: Commander | null): number;
  /** The chance that one's own leader is called as a traitor, and whether the foe's can be. */
  treason(leader: Commander | null): number;
  traitors: readonly Commander[];
  slip(): number;
}

export interface Planned {
  plan: Plan;
  worth: number;
}

type Lineup = Omit<Plan, 'dial' | 'support'>;

interface Dialled extends Strength {
  /** The worth of winning with this dial. */
  victory: number;
}

function forcesSpent(army: Army, { dial, support }: Strength): number {
  const paid = army.needsSupport ? 2 * dial - support : dial;
  return Math.min(paid, army.ordinary + (paid - army.ordinary) / army.eliteWorth);
}

function dialsOf({ strengths, terms }: PlanChoices, stakes: Stakes): Dialled[] {
  const { army } = stakes;
  const all = strengths.map((strength) => ({
    dial: strength.dial,
    support: strength.support,
    victory: stakes.denial + stakes.holding(army.ordinary + army.elite - forcesSpent(army, strength)),
  }));
  if (!army.needsSupport || terms.some(({ kind }) => kind === 'truthtrance')) return all;
  // Of the ways to pay for a dial, only the cheapest and the dearest can be best.
  const ends = new Map<number, Dialled[]>();
  for (const one of all) {
    const cheapest = ends.get(one.dial)?.[0];
    ends.set(one.dial, cheapest ? [cheapest, one] : [one]);
  }
  return [...ends.values()].flat();
}

function lineupsOf(choices: PlanChoices): Lineup[] {
  const found: Lineup[] = [];
  for (const leader of choices.leaders) {
    for (const weapon of leader ? choices.weapons : [null]) {
      for (const defense of leader ? choices.defenses : [null]) {
        if (weapon && weapon === defense) continue;
        for (const kwisatz of leader ? choices.kwisatz : [false]) found.push({ leader, weapon, defense, kwisatz });
      }
    }
  }
  return found;
}

/** The worth of a lineup with each dial. */
function worthsOf(
  lineup: Lineup,
  dials: readonly Dialled[],
  scenarios: readonly Scenario[],
  stakes: Stakes,
): Float64Array {
  const { leader, weapon, defense } = lineup;
  let atRisk = 0;
  let spent = leader === 'cheap-hero' ? 0.5 : 0;
  for (const card of [weapon, defense]) {
    if (card && kindOf(card) === 'worthless') spent += stakes.card(card);
    else if (card) atRisk += stakes.card(card);
  }
  const life = stakes.leader(leader);
  const total = leaderTotal(lineup);
  const untouched = stakes.denial + stakes.holding(stakes.army.ordinary + stakes.army.elite);
  const worths = new Float64Array(dials.length);
  let whatever = -atRisk - spent;
  for (const foe of scenarios) {
    const { chance } = foe;
    if (foe.leader && !foe.kwisatz && stakes.traitors.includes(foe.leader)) {
      whatever += chance * (untouched + atRisk + strengthOf(foe.leader));
      continue;
    }
    if (
      explodes(weapon, defense) ||
      explodes(weapon, foe.defense) ||
      explodes(foe.weapon, defense) ||
      explodes(foe.weapon, foe.defense)
    ) {
      whatever += chance * (stakes.denial - life);
      continue;
    }
    const dies = kills(foe.weapon, defense);
    const slays = kills(weapon, foe.defense);
    const slain = slays ? strengthOf(foe.leader) : 0;
    whatever += chance * (0.2 * slain - (dies ? life : 0));
    const prize = atRisk + stakes.spice * (slain + (dies ? strengthOf(leader) : 0));
    const lead = (dies ? 0 : total) - (slays ? 0 : leaderTotal(foe));
    const shift = 2 * lead - (stakes.winsTies ? 0 : 1);
    for (let index = 0; index < dials.length; index++) {
      const beaten = 2 * dials[index].dial + shift;
      if (beaten < 0) continue;
      const wins = beaten < foe.dials.length ? foe.dials[beaten] : 1;
      worths[index] += chance * wins * (dials[index].victory + prize);
    }
  }
  const treason = lineup.kwisatz ? 0 : stakes.treason(leader);
  for (let index = 0; index < dials.length; index++)
    worths[index] =
      (1 - treason) * (worths[index] + whatever) - treason * (life + atRisk) - stakes.spice * dials[index].support;
  return worths;
}

/** Fewer choices, for when a battle is weighed many times over: the best two leaders, the worst, and real arms. */
export function roughly(choices: PlanChoices): PlanChoices {
  if (choices.terms.length > 0) return choices;
  const { leaders, weapons, defenses, kwisatz } = choices;
  const real = (card: Card | null, index: number, all: (Card | null)[]): boolean =>
    card === null || (isArm(card) && all.findIndex((other) => other && kindOf(other) === kindOf(card)) === index);
  return {
    ...choices,
    leaders: leaders.filter((_, rank) => rank < 2 || rank === leaders.length - 1),
    weapons: weapons.filter(real),
    defenses: defenses.filter(real),
    kwisatz: kwisatz.slice(-1),
  };
}

export function bestPlan(choices: PlanChoices, scenarios: readonly Scenario[], stakes: Stakes): Planned {
  const dials = dialsOf(choices, stakes);
  let found: Planned | null = null;
  for (const lineup of lineupsOf(choices)) {
    const worths = worthsOf(lineup, dials, scenarios, stakes);
    for (let index = 0; index < dials.length; index++) {
      const worth = worths[index] + stakes.slip();
      if (found && worth <= found.worth) continue;
      const { dial, support } = dials[index];
      const { leader, weapon, defense, kwisatz } = lineup;
      const plan = { leader, weapon, defense, kwisatz, dial, support };
      if (choices.terms.every((term) => fits(plan, term))) found = { plan, worth };
    }
  }
  return found ?? { plan: defaultPlan(choices), worth: 0 };
}
