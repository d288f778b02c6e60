// The decisions of a battle, from the Voice to the losses.
import { type Faction, strengthOf } from '../../data/index.ts';
import { fits } from '../../rules/battle/plans.ts';
import { cheapestPlan, opponentOf } from '../../rules/helpers.ts';
import { without } from '../../rules/lists.ts';
import { familyOf, trueOfPlan } from '../../rules/questions.ts';
import { present } from '../../rules/steps.ts';
import type {
  Action,
  AskOf,
  FreeChoices,
  Plan,
  PlanElement,
  PlanTerm,
  PlanValue,
  Question,
  Voice,
} from '../../types/index.ts';
import { cardWorth, handIsFull } from '../cards.ts';
import type { Mind } from '../mind.ts';
import { prizeOf } from '../prize.ts';
import { best, sum } from '../ranking.ts';
import { type Duel, duelOf } from './duel.ts';
import { leadersOf } from './fighter.ts';
import { certainDial, forecast, normalised, type Scenario } from './forecast.ts';
import { bestPlan, roughly } from './planner.ts';
import { secondGuess } from './second-guess.ts';

const ORDERS = [
  ...(['projectile', 'poison', 'shield', 'snooper'] as const).flatMap((card) => [
    { card, play: false },
    { card, play: true },
  ]),
  { card: 'lasgun', play: false },
] as const;

const QUESTIONS: Question[] = [
  { ask: 'weaponIs', kind: 'projectile' },
  { ask: 'weaponIs', kind: 'poison' },
  { ask: 'defenseIs', kind: 'shield' },
  { ask: 'defenseIs', kind: 'snooper' },
];

/** What a battle must be worth before a Karama is spent on it. */
const WORTH_A_KARAMA = 18;
/** How many answers are weighed when Prescience asks for the dial. */
const DIALS_TRIED = 8;

function duelAgainst(mind: Mind, foe: Faction): Duel {
  return duelOf(mind, opponentOf(present(mind.view.battle), foe));
}

function worthOf({ choices, stakes }: Duel, scenarios: Scenario[]): number {
  return bestPlan(roughly(choices), scenarios, stakes).worth;
}

/** The worth of the battle to one who will know, before planning, which group the scenario is in. */
function worthKnowing(duel: Duel, scenarios: Scenario[], sort: (scenario: Scenario) => unknown): number {
  return sum([...new Set(scenarios.map(sort))], (answer) => {
    const alike = scenarios.filter((scenario) => sort(scenario) === answer);
    return sum(alike, ({ chance }) => chance) * worthOf(duel, normalised(alike));
  });
}

/** The plans that the foe may lock. */
function scenariosOf(mind: Mind, duel: Duel): Scenario[] {
  const seen = mind.player(duel.foe).plan;
  if (seen) return [{ ...seen, chance: 1, dials: certainDial(seen.dial) }];
  const plain = forecast(duel.other, duel.own);
  return mind.style.readsFoes ? secondGuess(mind, duel, plain) : plain;
}

function intendedPlan(mind: Mind, duel: Duel): Plan {
  return bestPlan(duel.choices, scenariosOf(mind, duel), duel.stakes).plan;
}

/** The battle that matters most comes first, while every leader and card is still there. */
export function chooseBattle(mind: Mind, ask: AskOf<'chooseBattle'>): Action {
  const chosen = best(ask.battles, ({ territory, opponent }) => {
    if (ask.battles.length === 1) return 0;
    const { denial, holding } = prizeOf(mind, mind.me, opponent, territory);
    return denial + holding(1);
  });
  return { type: 'chooseBattle', ...present(chosen) };
}

export function voice(mind: Mind, { opponent }: AskOf<'voice'>): Action {
  const duel = duelAgainst(mind, opponent);
  const { card, play } = present(
    best(ORDERS, (order) => {
      const term: Voice = { kind: 'voice', faction: opponent, ...order };
      const terms = [term, ...duel.other.terms];
      return worthOf(duel, scenariosOf(mind, { ...duel, other: { ...duel.other, terms } }));
    }),
  );
  return { type: 'voice', play, kind: card };
}

export function prescience(mind: Mind, ask: AskOf<'prescience'>): Action {
  const duel = duelAgainst(mind, ask.opponent);
  const scenarios = scenariosOf(mind, duel);
  // Knowing the dial saves a force or two, so another answer must do better than that.
  const element = best(
    ['weapon', 'defense', 'leader'] as const,
    (asked) => worthKnowing(duel, scenarios, (scenario) => scenario[asked]),
    worthOf(duel, scenarios) + 1.5,
  );
  return { type: 'prescience', element: element ?? 'dial' };
}

/** What the battle is worth once the foe has heard this answer, and has planned by it. */
function worthOfTelling(mind: Mind, duel: Duel, element: PlanElement, value: PlanValue): number {
  const terms: PlanTerm[] = [...duel.choices.terms, { kind: 'prescience', element, value }];
  const bound = { ...duel, own: { ...duel.own, terms }, choices: { ...duel.choices, terms } };
  return cheapestPlan(bound.choices) ? worthOf(bound, scenariosOf(mind, bound)) : Number.NEGATIVE_INFINITY;
}

export function foretell(mind: Mind, { element, values }: AskOf<'foretell'>): Action {
  const duel = duelOf(mind, mind.me);
  if (mind.style.readsFoes) {
    const stride = element === 'dial' ? Math.ceil(values.length / DIALS_TRIED) : 1;
    const tried = values.filter((_, index) => index === 0 || (values.length - 1 - index) % stride === 0);
    const value = best(tried, (told) => worthOfTelling(mind, duel, element, told));
    if (value !== undefined) return { type: 'foretell', value };
  }
  const meant = intendedPlan(mind, duel)[element];
  return { type: 'foretell', value: values.includes(meant) ? meant : values[0] };
}

/** Tells the truth about the plan that it means to lock, and promises no shipment. */
export function answer(mind: Mind, ask: AskOf<'answer'>): Action {
  const meant =
    familyOf(ask.question) === 'plan' && trueOfPlan(ask.question, intendedPlan(mind, duelOf(mind, mind.me)));
  return { type: 'answer', yes: ask.answers.includes(meant) ? meant : !meant };
}

function truthtrance(mind: Mind, duel: Duel): Action | undefined {
  const scenarios = scenariosOf(mind, duel);
  const question = best(
    QUESTIONS,
    (asked) => {
      const term: PlanTerm = { kind: 'truthtrance', faction: duel.foe, question: asked, yes: true };
      return worthKnowing(duel, scenarios, (scenario) => fits({ ...scenario, dial: 0, support: 0 }, term));
    },
    worthOf(duel, scenarios) + (handIsFull(mind) ? -0.1 : 1),
  );
  return question && { type: 'truthtrance', target: duel.foe, question };
}

function karama(duel: Duel, { karama: open }: FreeChoices): Action | undefined {
  const { battle, faction, foe, stakes } = duel;
  const atStake = stakes.denial + stakes.holding(stakes.army.ordinary / 2);
  if (!open || atStake < WORTH_A_KARAMA) return undefined;
  if (open.special?.type === 'seePlan' && !battle.exposed) return { type: 'seePlan', target: foe };
  const harms = {
    voice: battle.voice?.faction === faction,
    prescience: battle.prescience?.faction === faction,
    freeSupport: foe === 'fremen' && duel.other.strength >= 6,
    sardaukar: foe === 'emperor' && duel.other.strength >= 9,
  };
  const advantage = (Object.keys(harms) as (keyof typeof harms)[]).find(
    (named) => harms[named] && open.blocks.includes(named),
  );
  return advantage && { type: 'block', advantage, card: open.cards[0] };
}

export function plan(mind: Mind, ask: AskOf<'plan'>, free: FreeChoices): Action {
  const duel = duelOf(mind, mind.me);
  if (mind.style.schemes) {
    const mayAsk = free.truthtrance?.plan.includes(duel.foe) && !mind.player(duel.foe).plan;
    const card = karama(duel, free) ?? (mayAsk && truthtrance(mind, duel));
    if (card) return card;
  }
  return { type: 'plan', ...intendedPlan(mind, { ...duel, choices: ask }) };
}

export function settle(mind: Mind, ask: AskOf<'settle'>): Action {
  const discard = ask.cards.filter(
    (card) => cardWorth(mind, card, without(mind.hand, [card])) < (handIsFull(mind) ? 2 : 0),
  );
  return { type: 'settle', losses: ask.suggested, discard };
}

/** A captive is kept if it is as good as the second best leader at home. */
export function captive(mind: Mind, { leader }: AskOf<'captive'>): Action {
  const others = leadersOf(mind.view, mind.me, null).filter((own) => own !== leader);
  return { type: 'captive', kill: strengthOf(leader) < strengthOf(others[1] ?? null) };
}
