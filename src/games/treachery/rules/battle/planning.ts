// From the Voice to the reveal of the plans.
import { BG, type Faction, type PlanElement } from '../../data/index.ts';
import type { Battle, Plan, PlanChoices, PlanValue, State } from '../../types/index.ts';
import { isBlocked } from '../karama.ts';
import { seatsOf } from '../players.ts';
import { checkOptional, type Fx, type Handlers, NOTHING, present, type StepRules } from '../steps.ts';
import { narrowed, planFault } from './plans.ts';
import { battleInPlanning, combatants, foeOf, planParts } from './sides.ts';

function reach(game: State, stage: Battle['stage']): void {
  present(game.battle).stage = stage;
}

/** The answerer, the Atreides, and their ally if the battle is the ally's. */
export function hearsPrescience(game: State): Faction[] {
  const battle = present(game.battle);
  return [...new Set<Faction>([...combatants(battle), 'atreides'])];
}

function valuesOf(choices: PlanChoices, element: PlanElement): PlanValue[] {
  if (element === 'dial') return [...new Set(choices.strengths.map(({ dial }) => dial))].sort((a, b) => a - b);
  return { leader: choices.leaders, weapon: choices.weapons, defense: choices.defenses }[element];
}

function foretellable(game: State, me: Faction): PlanValue[] {
  return valuesOf(narrowed(planParts(game, me)), askedElement(game));
}

function askedElement(game: State): PlanElement {
  return present(game.battle?.prescience).element;
}

export function unlock(game: State, faction: Faction, fx: Fx): void {
  if (!game.players[faction].plan) return;
  game.players[faction].plan = null;
  fx.log?.announce({ type: 'planUnlocked', faction });
}

/** Shows an exposed plan to the Atreides, once it is locked. */
export function showExposedPlan(game: State, fx: Fx): void {
  const { exposed } = present(game.battle);
  const plan = exposed && game.players[exposed].plan;
  if (plan) fx.log?.confide(seatsOf(game, ['atreides']), { type: 'planSeen', faction: exposed, plan });
}

function unlocked(game: State): Faction[] {
  const battle = present(game.battle);
  const open = combatants(battle).filter((faction) => !game.players[faction].plan);
  return battle.exposed && open.includes(battle.exposed) ? [battle.exposed] : open;
}

export function planOf(game: State, faction: Faction): Plan {
  return present(game.players[faction].plan);
}

function reveal(game: State, fx: Fx): void {
  reach(game, 'revealed');
  for (const faction of combatants(present(game.battle))) {
    const plan = planOf(game, faction);
    for (const captive of game.captives) if (captive.leader === plan.leader) captive.shown = true;
    fx.log?.announce({ type: 'planRevealed', faction, plan });
  }
}

export const planningSteps: StepRules<'voice' | 'prescience' | 'foretell' | 'plan'> = {
  voice: {
    seconds: 45,
    who: (game) => (foeOf(game, BG) && !isBlocked(game, 'voice') ? BG : null),
    otherwise: (game) => reach(game, 'prescience'),
    choices: (game, me) => ({ kind: 'voice', mayPass: true, opponent: present(foeOf(game, me)) }),
    answers: {
      pass: { apply: (game) => reach(game, 'prescience') },
      voice: {
        apply(game, me, { play, kind }, fx) {
          const target = present(foeOf(game, me));
          present(game.battle).voice = { kind: 'voice', faction: target, play, card: kind };
          fx.log?.announce({ type: 'voice', target, play, kind });
          reach(game, 'prescience');
        },
      },
    },
  },

  prescience: {
    seconds: 45,
    who: (game) => (foeOf(game, 'atreides') && !isBlocked(game, 'prescience') ? 'atreides' : null),
    choices: (game, me) => ({ kind: 'prescience', mayPass: true, opponent: present(foeOf(game, me)) }),
    answers: {
      pass: NOTHING,
      prescience: {
        apply(game, me, { element }, fx) {
          const target = present(foeOf(game, me));
          present(game.battle).prescience = { faction: target, element };
          fx.log?.announce({ type: 'prescience', target, element });
        },
      },
    },
  },

  foretell: {
    who: (game) => game.battle?.prescience?.faction ?? null,
    otherwise: (game) => reach(game, 'planning'),
    choices: (game, me) => ({
      kind: 'foretell',
      mayPass: false,
      element: askedElement(game),
      values: foretellable(game, me),
    }),
    randomFallback: true,
    answers: {
      foretell: {
        check(game, me, { value }) {
          const values = foretellable(game, me);
          return values.includes(value) ? undefined : { code: 'cannotForetell', element: askedElement(game), values };
        },
        apply(game, faction, { value }, fx) {
          game.foreseen = { value };
          present(game.battle).promises.push({ kind: 'prescience', faction });
          const told = { type: 'foretold', faction, element: askedElement(game) } as const;
          fx.log?.confide(
            seatsOf(game, hearsPrescience(game)),
            { ...told, answer: { value } },
            { ...told, answer: null },
          );
          reach(game, 'planning');
        },
      },
    },
  },

  plan: {
    seconds: 150,
    open: unlocked,
    undecided: unlocked,
    choices: (game, me) => ({ kind: 'plan', mayPass: false, ...narrowed(planParts(game, me)) }),
    randomFallback: true,
    answers: {
      plan: {
        check: (game, me, plan) => planFault(planParts(game, me), plan),
        apply(game, faction, { leader, weapon, defense, dial, support, kwisatz }, fx) {
          game.players[faction].plan = { leader, weapon, defense, dial, support, kwisatz };
          fx.log?.announce({ type: 'planLocked', faction });
          if (game.battle?.exposed === faction) showExposedPlan(game, fx);
        },
      },
    },
    end: (game, _step, fx) => reveal(game, fx),
  },
};

export const unlockAction = {
  unlock: {
    check(game, me) {
      const battle = battleInPlanning(game);
      if (!battle || !game.players[me].plan) return { code: 'notLocked' };
      return battle.exposed === me ? { code: 'planExposed' } : checkOptional(game, me);
    },
    apply: (game, me, _action, fx) => unlock(game, me, fx),
  },
} satisfies Handlers;
