// Who is fighting, and what each side has to fight with.
import { type Card, type Commander, type Faction, isDefense, isWeapon } from '../../data/index.ts';
import type { Battle, Board, Plan, PlanChoices, PlanTerm, State } from '../../types/index.ts';
import { stacksIn, totalOf } from '../board.ts';
import { hasKwisatz } from '../factions/kwisatz.ts';
import { holds } from '../hands.ts';
import { leadersFor } from '../leaders.ts';
import { sideOf } from '../players.ts';
import { binding } from '../questions.ts';
import { freeSpice } from '../spice.ts';
import { present } from '../steps.ts';
import { cheapestPlan } from './plans.ts';
import { type Army, armyFrom, legalStrengths } from './strength.ts';

export function combatants({ aggressor, defender }: Battle): Faction[] {
  return [aggressor, defender];
}

export function opponentOf({ aggressor, defender }: Battle, faction: Faction): Faction {
  return faction === aggressor ? defender : aggressor;
}

/** The battle, while its plans are not yet revealed. */
export function battleInPlanning({ battle }: Board): Battle | null {
  return battle && battle.stage !== 'revealed' && battle.stage !== 'settled' ? battle : null;
}

/** The combatant who faces a faction or its ally, if either of them is fighting. */
export function foeOf(game: State, faction: Faction): Faction | null {
  const battle = present(game.battle);
  const friend = sideOf(game, faction).find((member) => combatants(battle).includes(member));
  return friend ? opponentOf(battle, friend) : null;
}

export function armyOf(board: Board, faction: Faction): Army {
  const battle = present(board.battle);
  return armyFrom(board, faction, totalOf(stacksIn(board, faction, battle.territory)), opponentOf(battle, faction));
}

function commandersOf(game: State, faction: Faction, { territory, voice }: Battle): (Commander | null)[] {
  const leaders: Commander[] = leadersFor(game, faction, territory);
  const heroForbidden = voice?.faction === faction && voice.card === 'cheap-hero' && !voice.play;
  if (holds(game, faction, 'cheap-hero') && !heroForbidden) leaders.push('cheap-hero');
  return leaders.length > 0 ? leaders : [null];
}

/** The Voice comes first, then the promises, earliest first. */
function demandsOn(game: State, faction: Faction, { voice, prescience, promises }: Battle): PlanTerm[] {
  const demands: PlanTerm[] = voice?.faction === faction ? [voice] : [];
  for (const promise of promises) {
    if (promise.faction !== faction) continue;
    demands.push(
      promise.kind === 'truthtrance'
        ? promise
        : { kind: 'prescience', element: present(prescience).element, value: present(game.foreseen).value },
    );
  }
  return demands;
}

/** All that a combatant could put in a plan, and the terms that bind it. */
export function planParts(game: State, faction: Faction): PlanChoices {
  const battle = present(game.battle);
  const leaders = commandersOf(game, faction, battle);
  const cards: Card[] = leaders[0] === null ? [] : [...new Set(game.players[faction].hand)].sort();
  const kwisatz = leaders[0] !== null && hasKwisatz(game, faction, battle.territory);
  const parts: PlanChoices = {
    leaders,
    weapons: [null, ...cards.filter(isWeapon)],
    defenses: [null, ...cards.filter(isDefense)],
    kwisatz: kwisatz ? [false, true] : [false],
    strengths: legalStrengths(armyOf(game, faction), Math.max(0, freeSpice(game, faction))),
    terms: [],
  };
  parts.terms = binding(demandsOn(game, faction, battle), (terms) => cheapestPlan({ ...parts, terms }) !== null);
  return parts;
}

export function defaultPlanOf(game: State, faction: Faction): Plan {
  return present(cheapestPlan(planParts(game, faction)));
}

export function cardsOf({ leader, weapon, defense }: Plan): Card[] {
  const cards = [leader === 'cheap-hero' ? leader : null, weapon, defense] as const;
  return cards.filter((card) => card !== null);
}
