// What allies grant each other between Nexuses.
import { type Faction, SHOWABLE } from '../data/index.ts';
import type { FreeChoices, State, Verdict } from '../types/index.ts';
import { unlock } from './battle/planning.ts';
import { isBlocked } from './karama.ts';
import { allyOf } from './players.ts';
import { checkPayment, mostPayable } from './promises.ts';
import { pay, stake } from './spice.ts';
import { checkOptional, type Handlers, present } from './steps.ts';

function allowanceStaked(game: State, me: Faction): number {
  return game.auction?.bid?.faction === me ? 0 : stake(game, me);
}

export function aidChoices(game: State, me: Faction): FreeChoices['aid'] {
  return {
    minAllowance: allowanceStaked(game, me),
    power: me === 'guild' || me === 'fremen',
    extraRevivals: me === 'emperor',
  };
}

function checkGiver(game: State, me: Faction): Verdict {
  if (me !== 'emperor') return { code: 'noGift', why: 'notEmperor' };
  if (!allyOf(game, me)) return { code: 'noAlly' };
  return isBlocked(game, 'gifts') ? { code: 'noGift', why: 'blocked' } : undefined;
}

export function largestGift(game: State, me: Faction): number {
  return me !== 'emperor' || checkGiver(game, me) ? 0 : mostPayable(game, me);
}

export const allianceActions = {
  aid: {
    check(game, me, { allowance }) {
      if (!allyOf(game, me)) return { code: 'noAlly' };
      const min = allowanceStaked(game, me);
      return allowance !== undefined && allowance < min ? { code: 'allowanceCommitted', min } : checkOptional(game, me);
    },
    apply(game, me, { allowance, power, extraRevivals, show }) {
      const { aid } = game.players[me];
      game.players[me].aid = {
        allowance: allowance ?? aid.allowance,
        power: power ?? aid.power,
        extraRevivals: me === 'emperor' ? (extraRevivals ?? aid.extraRevivals) : 0,
        show: show ? SHOWABLE.filter((secret) => show.includes(secret)) : aid.show,
      };
    },
  },
  gift: {
    check: (game, me, { amount }) => checkOptional(game, me) ?? checkGiver(game, me) ?? checkPayment(game, me, amount),
    apply(game, me, { amount }, fx) {
      const ally = present(allyOf(game, me));
      pay(game, me, ally, amount, 'gift', fx);
      // More spice means more support, so a locked plan is its owner's to choose again.
      if (game.options.advanced) unlock(game, ally, fx);
    },
  },
} satisfies Handlers;
