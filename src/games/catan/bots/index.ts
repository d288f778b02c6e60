import type { Bot } from 'turnhall/sdk';
import { imagine } from '../rules/imagine.ts';
import type { State } from '../rules/state.ts';
import type { Catan } from '../types.ts';
import { answerOffer, closeOffer } from './answering.ts';
import { easyAction } from './easy.ts';
import { Judge } from './judge.ts';
import { Network } from './network.ts';
import { proposeTrade } from './offering.ts';
import { idleCards, suspectPoints } from './suspicion.ts';
import { chooseAction, type Mind } from './tactics.ts';
import hardWeights from './weights/hard.json' with { type: 'json' };
import normalWeights from './weights/normal.json' with { type: 'json' };

// What a position is worth depends on how well it will be played, so each search has its own weights.
export const NORMAL: Mind = {
  judge: new Judge(new Network(normalWeights)),
  depth: 1,
  budget: 0,
  placements: 1,
  worlds: 1,
  shrewd: false,
  offers: 2,
};
export const HARD: Mind = {
  judge: new Judge(new Network(hardWeights)),
  depth: 6,
  budget: 500,
  placements: 10,
  worlds: 4,
  shrewd: true,
  offers: 4,
};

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

export function thinkingBot(mind: Mind): Bot<Catan> {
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
      const offer = choices.offer && state.phase === 'main' ? proposeTrade(mind, state, events) : null;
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
