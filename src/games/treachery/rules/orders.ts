// How a player sets their own pace: standing orders, and holding a pause open.
import type { Faction } from '../data/index.ts';
import type { State, Verdict } from '../types/index.ts';
import { mannerOf } from './rulebook.ts';
import { checkOptional, current, type Handlers } from './steps.ts';

export function checkHold(game: State, me: Faction): Verdict {
  const { step, held } = current(game);
  if (mannerOf(step) !== 'pause') return { code: 'noPause' };
  return held.includes(me) ? { code: 'alreadyHeld' } : undefined;
}

function checkOrders(game: State, me: Faction): Verdict {
  return game.seated < game.seats ? { code: 'notNow', why: 'setup' } : checkOptional(game, me);
}

/** These two change nothing that another player can see, so nothing has to wait for them. */
export const PRIVATE_ACTIONS: Handlers = {
  hold: {
    check: checkHold,
    apply(game, me) {
      const { waiting, held } = current(game);
      held.push(me);
      if (!waiting.includes(me)) waiting.push(me);
    },
  },
  orders: {
    check: checkOrders,
    apply(game, me, { claimCharity, askRevival, passAuction, passPauses }) {
      const { orders } = game.players[me];
      game.players[me].orders = {
        claimCharity: claimCharity ?? orders.claimCharity,
        askRevival: askRevival ?? orders.askRevival,
        passAuction: passAuction ?? orders.passAuction,
        passPauses: passPauses ?? orders.passPauses,
      };
    },
  },
};
