import { kindOf, type Location, territoryOf } from '../data/index.ts';
import type { Atom, Plan, Question, Vow } from '../types/index.ts';

export type Family = 'fact' | 'plan' | 'shipment' | 'text';

export const FAMILIES: Record<Atom['ask'], Family> = {
  holds: 'fact',
  spiceAtLeast: 'fact',
  hasTraitor: 'fact',
  hasTraitorFrom: 'fact',
  predictedFaction: 'fact',
  predictedTurnAtMost: 'fact',
  leaderIs: 'plan',
  weaponIs: 'plan',
  defenseIs: 'plan',
  dialAtLeast: 'plan',
  supportAtLeast: 'plan',
  usesKwisatzHaderach: 'plan',
  shipsTo: 'shipment',
  text: 'text',
};

export function atomsOf(question: Question): Atom[] {
  if (!('of' in question)) return [question];
  return question.ask === 'not' ? atomsOf(question.of) : question.of.flatMap(atomsOf);
}

export function familyOf(question: Question): Family {
  return FAMILIES[atomsOf(question)[0].ask];
}

export function evaluate(question: Question, isTrue: (atom: Atom) => boolean): boolean {
  if (!('of' in question)) return isTrue(question);
  if (question.ask === 'not') return !evaluate(question.of, isTrue);
  const holds = (part: Question): boolean => evaluate(part, isTrue);
  return question.ask === 'and' ? question.of.every(holds) : question.of.some(holds);
}

export function trueOfPlan(question: Question, plan: Plan): boolean {
  return evaluate(question, (atom) => {
    switch (atom.ask) {
      case 'leaderIs':
        return plan.leader === atom.leader;
      case 'weaponIs':
        return (plan.weapon && kindOf(plan.weapon)) === atom.kind;
      case 'defenseIs':
        return (plan.defense && kindOf(plan.defense)) === atom.kind;
      case 'dialAtLeast':
        return plan.dial >= atom.dial;
      case 'supportAtLeast':
        return plan.support >= atom.amount;
      default:
        return atom.ask === 'usesKwisatzHaderach' && plan.kwisatz;
    }
  });
}

/** Whether shipping so many forces to a location fits these answers. No shipment, or a return, goes to null. */
export function keepsVows(vows: readonly Vow[], to: Location | null, count: number): boolean {
  const isTrue = (atom: Atom): boolean =>
    atom.ask === 'shipsTo' && to !== null && territoryOf(to) === atom.territory && count >= atom.atLeast;
  return vows.every(({ question, yes }) => evaluate(question, isTrue) === yes);
}

/** Those of some demands that bind: each in turn, if it can be met along with the earlier ones. The others lapse. */
export function binding<Demand>(demands: readonly Demand[], canMeet: (demands: Demand[]) => boolean): Demand[] {
  const kept: Demand[] = [];
  for (const demand of demands) if (canMeet([...kept, demand])) kept.push(demand);
  return kept;
}
