import { listOf, type Phrase, type Picture, who } from 'turnhall/sdk';
import { msg } from '../text.ts';
import type { Ask, AskOf, Step, Treachery } from '../types/index.ts';
import { joined, leaderName, locationName, territoryName } from './names.ts';
import { questionText } from './questions.ts';

export function awaited(kind: Step['kind']): Phrase {
  return msg(`awaited.${Object.hasOwn(PROMPTS, kind) ? (kind as Ask['kind']) : 'other'}`);
}

function bidPrompt({ min, max, karama }: AskOf<'bid'>): Phrase {
  if (max >= min) return msg('prompt.bid', { min });
  return karama.length > 0 ? msg('prompt.bid.onlyKarama', { min }) : msg('prompt.bid.onlyPass', { min });
}

function movePrompt({ hajr, range, sources, mustLeave }: AskOf<'move'>): Phrase {
  if (sources.length === 0) return msg('prompt.move');
  const advice = msg('prompt.moveGroup', { hajr, range });
  if (mustLeave.length === 0) return advice;
  return joined(
    [advice, msg('prompt.mustLeave', { territories: listOf(mustLeave.map(territoryName), 'disjunction') })],
    'sentences',
  );
}

const PROMPTS: { [Kind in Ask['kind']]: (ask: AskOf<Kind>) => Phrase } = {
  pause: ({ before }) => msg(`pause.${before}`),
  pickFaction: () => msg('prompt.pickFaction'),
  predict: () => msg('prompt.predict'),
  pickTraitor: () => msg('prompt.pickTraitor'),
  placeForces: ({ count }) => msg('prompt.placeForces', { count }),
  placeAdvisor: () => msg('prompt.placeAdvisor'),
  dialStorm: ({ min, max }) => msg('prompt.dialStorm', { min, max }),
  weatherControl: ({ playable }) => (playable ? msg('prompt.weatherControl') : msg('pause.storm')),
  familyAtomics: ({ playable }) => (playable ? msg('prompt.familyAtomics') : msg('pause.storm')),
  stormLosses: ({ at, count }) => msg('prompt.stormLosses', { count, place: locationName(at) }),
  placeWorm: () => msg('prompt.placeWorm'),
  spareAlly: ({ ally, territory }) => msg('prompt.spareAlly', { ally, territory: territoryName(territory) }),
  nexus: () => msg('prompt.nexus'),
  ride: ({ territory }) => msg('prompt.ride', { territory: territoryName(territory) }),
  charity: ({ amount }) => (amount > 0 ? msg('prompt.charity', { amount }) : msg('prompt.charity.youHave')),
  bid: bidPrompt,
  revive: ({ free, prices }) => msg('prompt.revive', { count: Math.max(free, prices.lastIndexOf(0)) }),
  declare: () => msg('prompt.declare'),
  guildTurn: ({ next }) => msg('prompt.guildTurn', { next }),
  ship: ({ rate, mayPass }) => msg('prompt.ship', { rate, mayPass }),
  intrusion: ({ territory }) => msg('prompt.intrusion', { territory: territoryName(territory) }),
  accompany: () => msg('prompt.accompany'),
  move: movePrompt,
  chooseBattle: () => msg('prompt.chooseBattle'),
  voice: ({ opponent }) => msg('prompt.voice', { opponent }),
  prescience: ({ opponent }) => msg('prompt.prescience', { opponent }),
  foretell: ({ element }) => msg('prompt.foretell', { element }),
  plan: () => msg('prompt.plan'),
  callTraitor: ({ leader, playable }) =>
    playable && leader ? msg('prompt.callTraitor', { leader: leaderName(leader) }) : msg('prompt.callTraitor.plansAre'),
  settle: ({ cards }) => (cards.length > 0 ? msg('prompt.settle') : msg('prompt.settle.youHave')),
  capture: ({ from }) => msg('prompt.capture', { from }),
  captive: ({ leader }) => msg('prompt.captive', { leader: leaderName(leader) }),
  answer: ({ asker, question }) => msg('prompt.answer', { asker, question: questionText(question) }),
  cancelKarama: ({ playable }) => msg('prompt.cancelKarama', { playable }),
  giveBack: ({ count, target }) => msg('prompt.giveBack', { count, target }),
};

export function prompt({ view, choices, waiting }: Picture<Treachery>): Phrase {
  const ask = choices?.ask;
  if (ask) return (PROMPTS[ask.kind] as (ask: Ask) => Phrase)(ask);
  const step = view.steps.at(-1)?.step;
  if (!step) return msg('prompt.over');
  if (step.kind === 'pause') return msg(`pause.${step.before}`);
  if (waiting.length === 0) return msg('prompt.waiting', { awaited: awaited(step.kind) });
  return msg('prompt.waitingFor', { awaited: awaited(step.kind), player: who(waiting.map(({ seat }) => seat)) });
}
