// The battle now being fought, from one combatant's side.
import { type Card, type Commander, type Faction, isDefense, isWeapon, strengthOf } from '../../data/index.ts';
import { legalStrengths } from '../../rules/battle/strength.ts';
import { without } from '../../rules/hands.ts';
import { cheapestPlan, opponentOf, stacksIn, totalOf } from '../../rules/helpers.ts';
import { binding } from '../../rules/questions.ts';
import { present } from '../../rules/steps.ts';
import type { Battle, PlanChoices, PlanTerm } from '../../types.ts';
import { cardWorth, kitsOf, unseenCards } from '../hands.ts';
import { prizeOf } from '../map/prize.ts';
import type { Mind } from '../mind.ts';
import { armyOf, fullStrength, hasKwisatz, leadersOf } from './fighter.ts';
import { certainDial, forecast, type Scenario, type Suspect } from './forecast.ts';
import type { Stakes } from './planner.ts';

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

function armyIn(mind: Mind, battle: Battle, faction: Faction): Stakes['army'] {
  const troops = totalOf(stacksIn(mind.view, faction, battle.territory));
  return armyOf(mind.view, faction, troops, opponentOf(battle, faction));
}

function suspectOf(mind: Mind, battle: Battle, faction: Faction, unseen: Card[]): Suspect {
  const army = armyIn(mind, battle, faction);
  return {
    kits: kitsOf(mind, faction, unseen),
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

function traitorsOf(mind: Mind, faction: Faction): Commander[] {
  const callers: Faction[] = mind.player(faction).ally === 'harkonnen' ? [faction, 'harkonnen'] : [faction];
  return callers.flatMap((caller) => {
    const { traitors, traitorsShown } = mind.player(caller);
    return traitors ?? traitorsShown;
  });
}

function treasonAgainst(mind: Mind, faction: Faction, foe: Faction): Stakes['treason'] {
  const called = traitorsOf(mind, foe);
  const { traitors, traitorsDealt } = mind.player(faction);
  const loyal = [
    ...(traitorsDealt ?? traitors ?? []),
    ...mind.view.players.flatMap(({ traitorsShown }) => traitorsShown),
  ];
  const { ally, traitorsShown } = mind.player(foe);
  const harkonnen = foe === 'harkonnen' || ally === 'harkonnen' ? 0.14 : 0;
  const picked = foe !== 'harkonnen' && traitorsShown.length === 0;
  return (leader) => {
    if (leader === null || leader === 'cheap-hero') return 0;
    if (called.includes(leader)) return 1;
    if (loyal.includes(leader)) return 0;
    // Whoever keeps one traitor of four keeps a strong one.
    return harkonnen + (picked ? 0.003 * strengthOf(leader) ** 2 : 0);
  };
}

function stakesOf(mind: Mind, battle: Battle, faction: Faction): Stakes {
  const foe = opponentOf(battle, faction);
  const future = Math.max(0.2, mind.future);
  const hand = mind.cardsOf(faction);
  const worths = new Map(hand.map((card) => [card, cardWorth(mind, card, without(hand, [card]))]));
  return {
    ...prizeOf(mind, faction, foe, battle.territory),
    army: armyIn(mind, battle, faction),
    winsTies: battle.aggressor === faction,
    spice: future * (mind.spiceOf(faction) > 15 ? 0.4 : 0.9),
    card: (card) => future * 0.8 * (worths.get(card) ?? cardWorth(mind, card, hand)),
    leader: (leader) => future * 0.8 * strengthOf(leader),
    treason: treasonAgainst(mind, faction, foe),
    traitors: traitorsOf(mind, faction),
    slip: () => mind.slip(),
  };
}

export function duelOf(mind: Mind, faction: Faction): Duel {
  const battle = present(mind.view.battle);
  const foe = opponentOf(battle, faction);
  const unseen = unseenCards(mind);
  const own = suspectOf(mind, battle, faction, unseen);
  const stakes = stakesOf(mind, battle, faction);
  const strengths = legalStrengths(stakes.army, mind.spiceOf(faction));
  return {
    battle,
    faction,
    foe,
    own,
    other: suspectOf(mind, battle, foe, unseen),
    choices: choicesWith(own, mind.cardsOf(faction), strengths),
    stakes,
  };
}

export function scenariosOf(mind: Mind, { foe, own, other }: Duel): Scenario[] {
  const seen = mind.player(foe).plan;
  return seen ? [{ ...seen, chance: 1, dials: certainDial(seen.dial) }] : forecast(other, own);
}
