// The plans that a foe may lock, each with its chance.
import { type Card, type Commander, KWISATZ_RULES, kills, kindOf, type Leader, strengthOf } from '../../data/index.ts';
import { fits } from '../../rules/battle/plans.ts';
import { atomsOf } from '../../rules/questions.ts';
import type { Plan, PlanTerm, Voice } from '../../types/index.ts';
import { DEFENSES, isArm, WEAPONS } from '../cards.ts';
import type { Kit } from '../kits.ts';
import { sum } from '../ranking.ts';
import { explodes } from './fighter.ts';

export interface Scenario {
  chance: number;
  leader: Commander | null;
  kwisatz: boolean;
  weapon: Card | null;
  defense: Card | null;
  /** For each dial, in halves, the chance that the foe's is no higher. */
  dials: number[];
}

/** What is known of a combatant before the plans are shown. */
export interface Suspect {
  kits: Kit[];
  /** Strongest first. */
  leaders: Leader[];
  kwisatz: boolean;
  strength: number;
  /** The size of a step on the dial. */
  step: number;
  terms: PlanTerm[];
}

/** How often a player fields the best leader, the second and the third. */
const LEADER_SHARES = [0.6, 0.25, 0.15];
/** A small chance for unlikely plans, in case an answer later confirms one. */
const SURPRISE = 1e-4;
const NEGLIGIBLE = 0.004;

export function leaderTotal({ leader, kwisatz }: Pick<Plan, 'leader' | 'kwisatz'>): number {
  return strengthOf(leader) + (kwisatz ? KWISATZ_RULES.bonus : 0);
}

/** Turns weights by half step into running chances. */
export function cumulative(weights: readonly number[]): number[] {
  const total = sum(weights, (weight) => weight);
  let running = 0;
  return weights.map((weight) => {
    running += weight / total;
    return running;
  });
}

export function certainDial(dial: number): number[] {
  return [...Array(2 * dial).fill(0), 1];
}

/** Players mostly dial near what they need or all but their last force, and now and then give up. */
function likelyDials(foe: Suspect, against: Suspect): number[] {
  const needed = against.strength + strengthOf(against.leaders[0] ?? null) / 2;
  const aim = Math.max(0, Math.min(foe.strength - foe.step, needed));
  return cumulative(
    Array.from({ length: 2 * foe.strength + 1 }, (_, halves) => {
      const dial = halves / 2;
      if (dial % foe.step !== 0) return 0;
      const spread = dial > aim ? 1.2 : 1 + aim / 4;
      return Math.exp(-Math.abs(dial - aim) / spread) + (dial ? 0.04 : 0.4);
    }),
  );
}

function obeying(held: Card[], voice: Voice | undefined): (Card | null)[] {
  const named = held.filter((card) => kindOf(card) === voice?.card);
  if (voice?.play && named.length > 0) return named;
  const left = held.filter((card) => !named.includes(card));
  return left.length > 0 ? left : [null];
}

function chanceOfHolding(kits: Kit[], test: (kit: Kit) => boolean): number {
  return sum(kits, (kit) => (test(kit) ? kit.chance : 0));
}

type Arms = Pick<Scenario, 'chance' | 'weapon' | 'defense'>;

/** A foe plays what it holds, and leans to the weapon least likely to be stopped and the defense most likely to be needed. */
function likelyArms(foe: Suspect, against: Suspect): Arms[] {
  const voice = foe.terms.find((term) => term.kind === 'voice');
  const [weapons, defenses] = [
    [null, ...WEAPONS],
    [null, ...DEFENSES],
  ];
  const bite = weapons.map((weapon) => {
    const stopped = (defense: Card): boolean => !kills(weapon, defense) || explodes(weapon, defense);
    return 1.2 - chanceOfHolding(against.kits, (kit) => kit.defenses.some(stopped));
  });
  const need = defenses.map((defense) => {
    const stops = (weapon: Card): boolean => !kills(weapon, defense);
    return 0.2 + chanceOfHolding(against.kits, (kit) => kit.weapons.some(stops));
  });
  const found = weapons.flatMap((weapon) => defenses.map((defense) => ({ weapon, defense, chance: SURPRISE })));
  for (const kit of foe.kits) {
    const options: [index: number, weight: number][] = [];
    for (const weapon of obeying(kit.weapons, voice)) {
      for (const held of obeying(kit.defenses, voice)) {
        const row = weapons.indexOf(weapon);
        const column = explodes(weapon, held) ? 0 : defenses.indexOf(held);
        options.push([row * defenses.length + column, bite[row] * need[column]]);
      }
    }
    const total = sum(options, ([, weight]) => weight);
    for (const [index, weight] of options) found[index].chance += (kit.chance * weight) / total;
  }
  return found;
}

function kindInBattle(card: Card | null): string | null {
  return card && isArm(card) ? kindOf(card) : null;
}

/** Whether a scenario's leader and cards agree with an answer that the foe has given. */
function agrees(scenario: Scenario, term: PlanTerm): boolean {
  if (term.kind === 'voice') return true;
  if (term.kind === 'truthtrance') {
    const onDial = atomsOf(term.question).some(({ ask }) => ask === 'dialAtLeast' || ask === 'supportAtLeast');
    return onDial || fits({ ...scenario, dial: 0, support: 0 }, term);
  }
  return (
    term.element === 'dial' ||
    term.element === 'leader' ||
    kindInBattle(scenario[term.element]) === kindInBattle(term.value as Card | null)
  );
}

export function normalised(scenarios: readonly Scenario[]): Scenario[] {
  const all = sum(scenarios, ({ chance }) => chance);
  const kept = scenarios.filter(({ chance }) => chance > NEGLIGIBLE * all);
  const total = sum(kept, ({ chance }) => chance);
  return kept.map(({ chance, leader, kwisatz, weapon, defense, dials }) => ({
    chance: chance / total,
    leader,
    kwisatz,
    weapon,
    defense,
    dials,
  }));
}

/** Narrows scenarios to what the foe's answers allow. */
export function heeding(scenarios: readonly Scenario[], terms: readonly PlanTerm[]): Scenario[] {
  let left = scenarios;
  for (const term of terms) {
    const agreeing = left.filter((scenario) => agrees(scenario, term));
    if (agreeing.length > 0) left = agreeing;
    if (term.kind !== 'prescience') continue;
    const { element, value } = term;
    if (element === 'dial') left = left.map((one) => ({ ...one, dials: certainDial(Number(value)) }));
    if (element === 'leader') left = left.map((one) => ({ ...one, leader: value as Commander | null }));
  }
  return normalised(left);
}

export function forecast(foe: Suspect, against: Suspect): Scenario[] {
  const dials = likelyDials(foe, against);
  const unled = { leader: null, kwisatz: false, weapon: null, defense: null };
  if (foe.leaders.length === 0) return heeding([{ ...unled, chance: 1, dials }], foe.terms);
  const arms = likelyArms(foe, against);
  const scenarios = foe.leaders.slice(0, LEADER_SHARES.length).flatMap((leader, rank) =>
    arms.map(({ weapon, defense, chance }) => ({
      chance: chance * LEADER_SHARES[rank],
      leader,
      kwisatz: foe.kwisatz,
      weapon,
      defense,
      dials,
    })),
  );
  return heeding(scenarios, foe.terms);
}
