import type { Bot } from 'turnhall/sdk';
import { PASS, present } from '../rules/steps.ts';
import type { Action, Ask, FreeChoices, Treachery } from '../types/index.ts';
import * as tactics from './battle/tactics.ts';
import { bid, giveBack } from './bidding.ts';
import { cancelKarama, freeAction } from './free-actions.ts';
import * as advisors from './map/advisors.ts';
import * as marches from './map/marches.ts';
import { ship } from './map/shipments.ts';
import { Mind } from './mind.ts';
import { nexus } from './nexus.ts';
import * as opening from './opening.ts';
import { revive } from './revival.ts';
import { STYLES, type Style } from './style.ts';
import * as weather from './weather.ts';

function answer(mind: Mind, ask: Ask, free: FreeChoices): Action {
  switch (ask.kind) {
    // The Guild does best by going last, when it has seen all the others.
    case 'pause':
    case 'guildTurn':
      return PASS;
    case 'pickFaction':
      return { type: 'pickFaction', faction: mind.random.pick(ask.factions) };
    case 'predict':
      return opening.predict(mind, ask);
    case 'pickTraitor':
      return opening.pickTraitor(mind, ask);
    case 'placeForces':
      return opening.placeForces(ask);
    case 'placeAdvisor':
      return opening.placeAdvisor(ask);
    case 'dialStorm':
      return weather.dialStorm(mind, ask);
    case 'weatherControl':
      return weather.weatherControl(mind, ask);
    case 'familyAtomics':
      return weather.familyAtomics(mind, ask);
    case 'stormLosses':
      return { type: 'stormLosses', elite: ask.minElite };
    case 'placeWorm': {
      const territory = weather.wormTarget(mind, ask.territories, 0);
      return territory ? { type: 'placeWorm', territory } : PASS;
    }
    case 'spareAlly':
    case 'capture':
      return { type: ask.kind };
    case 'nexus':
      return nexus(mind, ask);
    case 'ride':
      return marches.ride(mind, ask);
    case 'charity':
      return ask.amount > 0 ? { type: 'claimCharity' } : PASS;
    case 'bid':
      return bid(mind, ask);
    case 'giveBack':
      return giveBack(mind, ask);
    case 'revive':
      return revive(mind, ask);
    case 'declare':
      return advisors.declare(mind, ask);
    case 'ship':
      return ship(mind, ask);
    case 'intrusion':
      return advisors.intrusion(mind, ask);
    case 'accompany':
      return advisors.accompany(mind, ask);
    case 'move':
      return marches.move(mind, ask);
    case 'chooseBattle':
      return tactics.chooseBattle(mind, ask);
    case 'voice':
      return tactics.voice(mind, ask);
    case 'prescience':
      return tactics.prescience(mind, ask);
    case 'foretell':
      return tactics.foretell(mind, ask);
    case 'answer':
      return tactics.answer(mind, ask);
    case 'plan':
      return tactics.plan(mind, ask, free);
    case 'callTraitor':
      return ask.playable ? { type: 'callTraitor' } : PASS;
    case 'settle':
      return tactics.settle(mind, ask);
    case 'captive':
      return tactics.captive(mind, ask);
    case 'cancelKarama':
      return cancelKarama(mind, ask);
  }
}

export function botWith(style: Style): Bot<Treachery> {
  return {
    decide(input) {
      const mind = new Mind(input, style);
      const { free } = input.choices;
      const ask = present(input.choices.ask);
      return freeAction(mind, ask, free) ?? answer(mind, ask, free);
    },
  };
}

export const bots = { easy: botWith(STYLES.easy), normal: botWith(STYLES.normal), hard: botWith(STYLES.hard) };
