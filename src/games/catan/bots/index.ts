import type { Bot } from 'turnhall/sdk';
import { imagine } from '../rules/imagine.ts';
import type { State } from '../rules/state.ts';
import type { Catan } from '../types.ts';
import { easyAction } from './easy.ts';
import { HARD, type Mind, NORMAL } from './mind.ts';
import { sureWin } from './sure-win.ts';
import { idleCards, suspectPoints } from './suspicion.ts';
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

function thinkingBot(mind: Mind): Bot<Catan> {
  return unlessForced({
    decide({ seat, view, events, choices, random }) {
      const idle = mind.shrewd ? idleCards(events, view.players.length) : null;
      const world = (): State => {
        const imagined = imagine(view, events, seat, random);
        if (idle) suspectPoints(imagined, seat, idle, random);
        return imagined;
      };
      const state = world();
      if (state.offer)
        return seat === state.active
          ? closeOffer(mind, state, state.offer)
          : answerOffer(mind, state, state.offer, seat);
      const mayOffer = choices.offer && state.phase === 'main' && !sureWin(state, mind.winBudget);
      const offer = mayOffer ? proposeTrade(mind, state, events) : null;
      return offer ?? chooseAction(mind, state, world, seat);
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
  return HARD.judge.chances(state);
}
