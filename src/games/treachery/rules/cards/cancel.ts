// A Karama takes effect. If a worthless card stands in for it, a real Karama may cancel it first.
import type { Faction } from '../../data/index.ts';
import type { State, StepOf, Verdict } from '../../types/index.ts';
import { atLarge, cardHolders, checkCard, playCard } from '../hands.ts';
import { collectOnBid, sellCard } from '../phases/bidding.ts';
import { shipByKarama } from '../shipment/ship.ts';
import { type Fx, NOTHING, next, type StepRules } from '../steps.ts';
import { block } from './blocks.ts';

function takeEffect(game: State, { faction, karama }: StepOf<'cancelKarama'>, fx: Fx): void {
  if (karama.use === 'block') block(game, faction, karama.advantage, fx);
  else if (karama.use === 'ship') shipByKarama(game, karama.shipment, fx);
  else sellCard(game, faction, 0, 0, fx);
}

function carryOnWithout(game: State, { faction, karama }: StepOf<'cancelKarama'>, fx: Fx): void {
  if (karama.use === 'take') next(game, { kind: 'bid', faction });
  else if (karama.use === 'bid') collectOnBid(game, fx);
  else if (karama.use === 'ship') next(game, { kind: 'ship', faction: karama.shipment.faction });
}

function checkCancel(game: State, me: Faction, { faction }: StepOf<'cancelKarama'>): Verdict {
  return me === faction ? { code: 'notAnotherPlayer', faction } : checkCard(game, me, 'karama');
}

export const cancelSteps: StepRules<'cancelKarama'> = {
  cancelKarama: {
    manner: 'pause',
    open: (game, { faction, card }) =>
      card !== 'karama' && atLarge(game, 'karama') ? cardHolders(game).filter((holder) => holder !== faction) : [],
    choices: (game, me, step) => ({
      kind: 'cancelKarama',
      mayPass: true,
      karama: step.karama,
      playable: !checkCancel(game, me, step),
    }),
    answers: {
      pass: NOTHING,
      cancelKarama: {
        check: (game, me, _action, step) => checkCancel(game, me, step),
        apply(game, me, _action, fx, step) {
          playCard(game, me, 'karama', 'cancel', fx);
          game.steps.pop();
          carryOnWithout(game, step, fx);
        },
      },
    },
    end: takeEffect,
  },
};
