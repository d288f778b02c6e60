import type { Random } from 'turnhall/sdk';
import { BG, type Faction, kindOf, LEADERS } from '../../data/index.ts';
import type {
  Action,
  Atom,
  Question,
  RefusalFacts,
  State,
  StepOf,
  TruthtranceChoices,
  Verdict,
  Vow,
} from '../../types/index.ts';
import { unlock } from '../battle/planning.ts';
import { cheapestPlan, narrowed } from '../battle/plans.ts';
import { battleInPlanning, combatants, planParts } from '../battle/sides.ts';
import { sizeOf, totalOf } from '../board.ts';
import { checkCard, playCard } from '../hands.ts';
import { checkOther, othersOf } from '../players.ts';
import { atomsOf, evaluate, FAMILIES, familyOf, keepsVows, trueOfPlan } from '../questions.ts';
import { randomPlan } from '../random/answers.ts';
import { shipmentFitting } from '../shipment/fares.ts';
import { awaitsShipment } from '../shipment/order.ts';
import { defaultShipment, shipChoices } from '../shipment/ship.ts';
import { type Handlers, next, present, type StepRules } from '../steps.ts';

const MOST_ATOMS = 4;

export function isFact(game: State, target: Faction, atom: Atom): boolean {
  const { hand, spice, traitors } = game.players[target];
  switch (atom.ask) {
    case 'holds':
      return hand.filter((card) => card === atom.card || kindOf(card) === atom.card).length >= atom.atLeast;
    case 'spiceAtLeast':
      return spice >= atom.amount;
    case 'hasTraitor':
      return traitors.includes(atom.leader);
    case 'hasTraitorFrom':
      return traitors.some((leader) => LEADERS[leader].faction === atom.faction);
    case 'predictedFaction':
      return game.prediction?.faction === atom.faction;
    default:
      return atom.ask === 'predictedTurnAtMost' && game.prediction !== null && game.prediction.turn <= atom.turn;
  }
}

function isPlanning(game: State, faction: Faction): boolean {
  const battle = battleInPlanning(game);
  return battle !== null && combatants(battle).includes(faction);
}

function faultOf(game: State, target: Faction, question: Question): RefusalFacts['badQuestion']['why'] | null {
  const atoms = atomsOf(question);
  const family = familyOf(question);
  if (atoms.length > MOST_ATOMS) return 'size';
  if (atoms.some(({ ask }) => FAMILIES[ask] !== family)) return 'families';
  if (family === 'text' && (!game.options.freeQuestions || question.ask !== 'text')) return 'text';
  if (family === 'plan' && !isPlanning(game, target)) return 'plan';
  if (family === 'shipment' && !awaitsShipment(game, target)) return 'shipment';
  return target !== BG && atoms.some(({ ask }) => ask.startsWith('predicted')) ? 'prediction' : null;
}

export function truthtranceChoices(game: State, me: Faction): TruthtranceChoices {
  const fact = othersOf(game, me);
  return {
    fact,
    plan: fact.filter((faction) => isPlanning(game, faction)),
    shipment: fact.filter((faction) => awaitsShipment(game, faction)),
    text: game.options.freeQuestions,
  };
}

function vowOf({ target, question }: StepOf<'answer'>, yes: boolean): Vow {
  return { kind: 'truthtrance', faction: target, question, yes };
}

/** An answer must be one that some legal plan or shipment bears out, along with all earlier promises. */
function checkAnswer(game: State, step: StepOf<'answer'>, yes: boolean): Verdict {
  const family = familyOf(step.question);
  let possible = true;
  if (family === 'plan') {
    const parts = planParts(game, step.target);
    possible = cheapestPlan({ ...parts, terms: [...parts.terms, vowOf(step, yes)] }) !== null;
  } else if (family === 'shipment') {
    const choices = shipChoices(game, step.target);
    possible = shipmentFitting(choices, [...choices.promises, vowOf(step, yes)]) !== null;
  }
  return possible ? undefined : { code: 'impossibleAnswer', yes, about: family === 'plan' ? 'plan' : 'shipment' };
}

function isTrueOf(shipment: Action, vow: Vow): boolean {
  if (shipment.type === 'ship') return keepsVows([vow], shipment.to, sizeOf(shipment));
  return shipment.type === 'crossShip'
    ? keepsVows([vow], shipment.to, sizeOf(totalOf(shipment.from)))
    : keepsVows([vow], null, 0);
}

function defaultAnswer(game: State, step: StepOf<'answer'>, random: Random): boolean {
  const family = familyOf(step.question);
  if (family === 'plan') {
    const plan = game.players[step.target].plan ?? randomPlan(narrowed(planParts(game, step.target)), random);
    return trueOfPlan(step.question, plan);
  }
  return family === 'shipment' && isTrueOf(defaultShipment(game, step.target), vowOf(step, true));
}

export const truthtranceAction = {
  truthtrance: {
    check(game, me, { target, question }) {
      const why = faultOf(game, target, question);
      return (
        checkCard(game, me, 'truthtrance') ??
        checkOther(game, me, target) ??
        (why ? { code: 'badQuestion', why, max: MOST_ATOMS } : undefined)
      );
    },
    apply(game, asker, { target, question }, fx) {
      playCard(game, asker, 'truthtrance', 'effect', fx);
      fx.log?.announce({ type: 'asked', asker, target, question });
      const family = familyOf(question);
      if (family === 'fact') {
        fx.log?.announce({
          type: 'answered',
          faction: target,
          question,
          yes: evaluate(question, (atom) => isFact(game, target, atom)),
        });
        return;
      }
      if (family === 'plan') unlock(game, target, fx);
      next(game, { kind: 'answer', asker, target, question });
    },
  },
} satisfies Handlers;

export const truthtranceSteps: StepRules<'answer'> = {
  answer: {
    who: (_game, { target }) => target,
    choices: (game, _me, step) => ({
      kind: 'answer',
      mayPass: false,
      asker: step.asker,
      question: step.question,
      answers: [true, false].filter((yes) => !checkAnswer(game, step, yes)),
    }),
    fallback: (game, _me, step, random) => ({ type: 'answer', yes: defaultAnswer(game, step, random) }),
    answers: {
      answer: {
        check: (game, _me, { yes }, step) => checkAnswer(game, step, yes),
        apply(game, faction, { yes }, fx, step) {
          const family = familyOf(step.question);
          if (family !== 'text')
            present(family === 'plan' ? game.battle : game.shipping).promises.push(vowOf(step, yes));
          fx.log?.announce({ type: 'answered', faction, question: step.question, yes });
        },
      },
    },
  },
};
