// Which plans are legal, judged from `PlanChoices` alone, so that the screen and the bots can ask too.
import { isDefense, isWeapon, KWISATZ_RULES, kindOf } from '../../data/index.ts';
import type { Plan, PlanChoices, PlanTerm, Verdict, Voice } from '../../types/index.ts';
import { trueOfPlan } from '../questions.ts';

function playsKind({ leader, weapon, defense }: Plan, kind: Voice['card']): boolean {
  if (kind === 'cheap-hero') return leader === kind;
  return (weapon !== null && kindOf(weapon) === kind) || (defense !== null && kindOf(defense) === kind);
}

export function fits(plan: Plan, term: PlanTerm): boolean {
  if (term.kind === 'voice') return playsKind(plan, term.card) === term.play;
  return term.kind === 'prescience' ? plan[term.element] === term.value : trueOfPlan(term.question, plan) === term.yes;
}

function checkShape({ leader, weapon, defense, kwisatz }: Plan): Verdict {
  if (leader === null && (weapon || defense || kwisatz)) return { code: 'cardsNeedLeader' };
  if (weapon && !isWeapon(weapon)) return { code: 'wrongSlot', card: weapon, slot: 'weapon' };
  if (defense && !isDefense(defense)) return { code: 'wrongSlot', card: defense, slot: 'defense' };
  return weapon && weapon === defense ? { code: 'oneCardTwice', card: weapon } : undefined;
}

function checkStrength({ strengths }: PlanChoices, { dial, support }: Plan): Verdict {
  if (strengths.some((pair) => pair.dial === dial && pair.support === support)) return undefined;
  const dials = strengths.filter((pair) => pair.support === support).map((pair) => pair.dial);
  return { code: 'badStrength', dial, support, dials, maxSupport: strengths[strengths.length - 1].support };
}

/** Why a plan is not legal, or undefined if it is. */
export function planFault(choices: PlanChoices, plan: Plan): Verdict {
  const { leader, weapon, defense } = plan;
  const term = choices.terms.find((binding) => !fits(plan, binding));
  if (term) return { code: 'planBreaks', term };
  if (!choices.leaders.includes(leader))
    return leader ? { code: 'leaderUnavailable', leader } : { code: 'leaderNeeded' };
  const misshapen = checkShape(plan);
  if (misshapen) return misshapen;
  if (weapon && !choices.weapons.includes(weapon)) return { code: 'noCard', card: weapon };
  if (defense && !choices.defenses.includes(defense)) return { code: 'noCard', card: defense };
  if (plan.kwisatz && !choices.kwisatz.includes(true))
    return { code: 'noKwisatz', lossesNeeded: KWISATZ_RULES.lossesNeeded };
  return checkStrength(choices, plan);
}

/** The legal plan with the least spice, then the lowest dial, the fewest cards and the weakest leader. Null if there is none. */
export function cheapestPlan(choices: PlanChoices): Plan | null {
  const { terms } = choices;
  const foretold = terms.find((term) => term.kind === 'prescience' && term.element === 'dial');
  const allowed =
    foretold?.kind === 'prescience'
      ? choices.strengths.filter(({ dial }) => dial === foretold.value)
      : choices.strengths;
  // Only a Truthtrance can tie the dial to the cards.
  const strengths = terms.some((term) => term.kind === 'truthtrance') ? allowed : allowed.slice(0, 1);
  for (const { dial, support } of strengths) {
    let best: Plan | null = null;
    let fewest = Number.POSITIVE_INFINITY;
    for (const leader of choices.leaders) {
      for (const weapon of choices.weapons) {
        for (const defense of choices.defenses) {
          const cards = Number(leader === 'cheap-hero') + Number(weapon !== null) + Number(defense !== null);
          for (const kwisatz of choices.kwisatz) {
            if (cards >= fewest) break;
            const plan = { leader, weapon, defense, dial, support, kwisatz };
            if (checkShape(plan) || !terms.every((term) => fits(plan, term))) continue;
            best = plan;
            fewest = cards;
          }
        }
      }
    }
    if (best) return best;
  }
  return null;
}

/** Leaves out the parts that are in no legal plan. */
export function narrowed(choices: PlanChoices): PlanChoices {
  const { terms } = choices;
  if (terms.length === 0) return choices;
  const possible = (part: Partial<PlanChoices>): boolean => cheapestPlan({ ...choices, ...part }) !== null;
  const bindsDial = terms.some(
    (term) => term.kind === 'truthtrance' || (term.kind === 'prescience' && term.element === 'dial'),
  );
  return {
    leaders: choices.leaders.filter((leader) => possible({ leaders: [leader] })),
    weapons: choices.weapons.filter((weapon) => possible({ weapons: [weapon] })),
    defenses: choices.defenses.filter((defense) => possible({ defenses: [defense] })),
    kwisatz: choices.kwisatz.filter((kwisatz) => possible({ kwisatz: [kwisatz] })),
    strengths: bindsDial
      ? choices.strengths.filter((strength) => possible({ strengths: [strength] }))
      : choices.strengths,
    terms,
  };
}
