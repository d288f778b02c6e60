import type { Bot } from 'turnhall/sdk';
import type { State } from '../rules/state/state.ts';
import type { Catan } from '../rules/state/types.ts';
import { imagine } from '../rules/view/imagine.ts';
import { easyAction } from './easy.ts';
import { idleCards, suspectPoints } from './hidden-points.ts';
import { HARD, NORMAL, type Strategy } from './strategy.ts';
import { sureWin } from './sure-win.ts';
import { chooseAction } from './tactics.ts';
import { answerOffer, closeOffer } from './trade/answering.ts';
import { proposeTrade } from './trade/offering.ts';

/** A bot that thinks only when it has a choice. */
function unlessForced(bot: Bot<Catan>): Bot<Catan> {
  return {
    ...bot,
    decide(input) {
      const { actions, discard, offer, counter } = input.choices;
      return actions.length === 1 && !discard && !offer && !counter ? actions[0] : bot.decide(input);
    },
  };
}

function thinkingBot(strategy: Strategy): Bot<Catan> {
  return unlessForced({
    decide({ seat, view, events, choices, random }) {
      const idle = strategy.modelsOpponents ? idleCards(events, view.players.length) : null;
      const world = (): State => {
        const imagined = imagine(view, events, seat, random);
        if (idle) suspectPoints(imagined, seat, idle, random);
        return imagined;
      };
      const state = world();
      if (state.offer)
        return seat === state.active
          ? closeOffer(strategy, state, state.offer)
          : answerOffer(strategy, state, state.offer, seat);
      const mayOffer = choices.offer && state.phase === 'main' && !sureWin(state, strategy.winBudget);
      const offer = mayOffer ? proposeTrade(strategy, state, events) : null;
      return offer ?? chooseAction(strategy, state, world, seat);
    },
  });
}

export const bots: Record<string, Bot<Catan>> = {
  easy: unlessForced({
    ignoresEvents: true,
    decide: ({ seat, view, choices, random }) => easyAction(imagine(view, [], seat, random), seat, choices, random),
  }),
  normal: thinkingBot(NORMAL),
  hard: thinkingBot(HARD),
};

export function estimate(state: State): number[] {
  return HARD.evaluator.chances(state);
}
