// The battle now being fought, from one combatant's side.
import { type Card, type Commander, type Faction, isDefense, isWeapon, strengthOf } from '../../data/index.ts';
import { armyOf } from '../../rules/battle/sides.ts';
import { legalStrengths } from '../../rules/battle/strength.ts';
import { hasKwisatz } from '../../rules/factions/kwisatz.ts';
import { cheapestPlan, opponentOf } from '../../rules/helpers.ts';
import { without } from '../../rules/lists.ts';
import { binding } from '../../rules/questions.ts';
import { present } from '../../rules/steps.ts';
import type { Battle, PlanChoices, PlanTerm } from '../../types/index.ts';
import { cardWorth } from '../cards.ts';
import { kitsOf } from '../kits.ts';
import type { Mind } from '../mind.ts';
import { prizeOf } from '../prize.ts';
import { fullStrength, leadersOf } from './fighter.ts';
import type { Suspect } from './forecast.ts';
import type { Stakes } from './planner.ts';
import { traitorsOf, treasonAgainst } from './treason.ts';

export interface Duel {
  battle: Battle;
  faction: Faction;
  foe: Faction;
  own: Suspect;
  other: Suspect;
  choices: PlanChoices;
  stakes: Stakes;
}

function termsOn(mind: Mind, battle: Battle, faction: Faction): PlanTerm[] {
  const { voice, prescience, promises } = battle;
  const { foreseen } = mind.view;
  const terms: PlanTerm[] = voice?.faction === faction ? [voice] : [];
  for (const promise of promises) {
    if (promise.faction !== faction) continue;
    if (promise.kind === 'truthtrance') terms.push(promise);
    else if (prescience && foreseen) terms.push({ ...foreseen, kind: 'prescience', element: prescience.element });
  }
  return terms;
}

function suspectOf(mind: Mind, battle: Battle, faction: Faction): Suspect {
  const army = armyOf(mind.view, faction);
  return {
    kits: kitsOf(mind, faction),
    leaders: battle.leaderless.includes(faction) ? [] : leadersOf(mind.view, faction, battle.territory),
    kwisatz: hasKwisatz(mind.view, faction, battle.territory),
    strength: fullStrength(army, mind.spiceOf(faction)),
    step: army.needsSupport ? 0.5 : 1,
    terms: termsOn(mind, battle, faction),
  };
}

/** The plans open to a combatant who holds these cards. */
export function choicesWith(
  { leaders, kwisatz, terms }: Suspect,
  cards: readonly Card[],
  strengths: PlanChoices['strengths'],
): PlanChoices {
  const commanders: Commander[] = cards.includes('cheap-hero') ? [...leaders, 'cheap-hero'] : leaders;
  const choices: PlanChoices = {
    leaders: commanders.length > 0 ? commanders : [null],
    weapons: [null, ...cards.filter(isWeapon)],
    defenses: [null, ...cards.filter(isDefense)],
    kwisatz: kwisatz ? [false, true] : [false],
    strengths,
    terms: [],
  };
  choices.terms = binding(terms, (kept) => cheapestPlan({ ...choices, terms: kept }) !== null);
  return choices;
}

function stakesOf(mind: Mind, battle: Battle, faction: Faction): Stakes {
  const foe = opponentOf(battle, faction);
  const future = Math.max(0.2, mind.future);
  const hand = mind.cardsOf(faction);
  const worths = new Map(hand.map((card) => [card, cardWorth(mind, card, without(hand, [card]))]));
  return {
    ...prizeOf(mind, faction, foe, battle.territory),
    army: armyOf(mind.view, faction),
    winsTies: battle.aggressor === faction,
    spice: mind.style.support * future * (mind.spiceOf(faction) > 15 ? 0.4 : 0.9),
    card: (card) => future * mind.style.arms * (worths.get(card) ?? cardWorth(mind, card, hand)),
    leader: (leader) => future * mind.style.arms * strengthOf(leader),
    treason: treasonAgainst(mind, faction, foe),
    traitors: traitorsOf(mind, faction),
    slip: () => mind.slip(),
  };
}

export function duelOf(mind: Mind, faction: Faction): Duel {
  const battle = present(mind.view.battle);
  const foe = opponentOf(battle, faction);
  const own = suspectOf(mind, battle, faction);
  const stakes = stakesOf(mind, battle, faction);
  const strengths = legalStrengths(stakes.army, mind.spiceOf(faction));
  return {
    battle,
    faction,
    foe,
    own,
    other: suspectOf(mind, battle, foe),
    choices: choicesWith(own, mind.cardsOf(faction), strengths),
    stakes,
  };
}
