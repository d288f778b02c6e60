import { BG, type Faction } from '../../data/index.ts';
import type { State } from '../../types/index.ts';
import { spendBlock } from '../karama.ts';
import { pay } from '../spice.ts';
import { type Fx, NOTHING, next, PASS, pause, type StepRules } from '../steps.ts';

const CHARITY = 2;

export function charityPhase(game: State): void {
  next(game, pause('charity'), { kind: 'charity' });
}

function due(game: State, faction: Faction): number {
  return Math.max(0, CHARITY - game.players[faction].spice);
}

function claim(game: State, faction: Faction, fx: Fx): void {
  pay(game, 'bank', faction, due(game, faction), 'charity', fx);
}

export const charitySteps: StepRules<'charity'> = {
  // Whoever has no standing order is asked, entitled or not, so that the wait says nothing of their spice.
  charity: {
    manner: 'hidden',
    seconds: 20,
    open(game, _step, fx) {
      const asked: Faction[] = [];
      for (const faction of game.stormOrder) {
        if (faction === BG && game.options.advanced && !spendBlock(game, 'charity', fx))
          pay(game, 'bank', BG, CHARITY, 'charity', fx);
        else if (game.players[faction].orders.claimCharity) claim(game, faction, fx);
        else asked.push(faction);
      }
      return asked;
    },
    choices: (game, me) => ({ kind: 'charity', mayPass: true, amount: due(game, me) }),
    fallback: (game, me) => (due(game, me) > 0 ? { type: 'claimCharity' } : PASS),
    answers: {
      pass: NOTHING,
      claimCharity: {
        check: (game, me) =>
          due(game, me) > 0 ? undefined : { code: 'noCharity', spice: game.players[me].spice, limit: CHARITY },
        apply: (game, me, _action, fx) => claim(game, me, fx),
      },
    },
  },
};
