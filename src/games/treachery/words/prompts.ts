import { counted, type Phrase, type Picture, phrase, who } from 'turnhall/sdk';
import { leaderName, locationName, type Pause } from '../data/index.ts';
import type { Ask, AskOf, Step, Treachery } from '../types.ts';
import { territoryName, the } from './names.ts';
import { questionText } from './questions.ts';

const AWAITED: Record<Ask['kind'], string> = {
  pause: 'a pause to end',
  pickFaction: 'the choice of a faction',
  predict: 'the prediction',
  pickTraitor: 'the choice of traitors',
  placeForces: 'the Fremen to place their forces',
  placeAdvisor: 'the Bene Gesserit to place their force',
  dialStorm: 'the storm dials',
  weatherControl: 'anyone who would play Weather Control',
  familyAtomics: 'anyone who would play Family Atomics',
  stormLosses: "the Fremen's losses to the storm",
  placeWorm: 'the placing of a worm',
  spareAlly: 'the Fremen to spare their ally or not',
  nexus: 'the Nexus to end',
  ride: 'a worm ride',
  charity: 'claims of charity',
  bid: 'a bid',
  revive: 'revivals',
  declare: 'advisors to become fighters or not',
  guildTurn: 'the Guild to go now or later',
  ship: 'a shipment',
  intrusion: 'fighters to become advisors or not',
  accompany: 'the Bene Gesserit to accompany or not',
  move: 'a move',
  chooseBattle: 'the choice of the next battle',
  voice: 'the Voice',
  prescience: 'the question of Prescience',
  foretell: 'the answer to Prescience',
  plan: 'battle plans',
  callTraitor: 'traitor calls',
  settle: "the winner's losses and cards",
  capture: 'the drawing of a captive',
  captive: "a captive's fate",
  answer: 'the answer to a Truthtrance',
  cancelKarama: 'anyone who would cancel that Karama',
  giveBack: 'the Harkonnen to give cards back',
};

export function awaited(kind: Step['kind']): string {
  return kind in AWAITED ? AWAITED[kind as Ask['kind']] : 'the next step';
}

export const PAUSE_TEXT: Record<Pause, string> = {
  storm: 'The storm is about to move.',
  worm: 'The worm is about to strike.',
  blowEnds: 'The Spice blow is about to end.',
  charity: 'Charity is about to be paid.',
  card: 'A card is about to come up for auction.',
  revival: 'Revival is about to begin.',
  shipment: 'Shipment and movement are about to begin.',
  plans: 'The battle plans are about to be made.',
  capture: 'The Harkonnen are about to take a captive.',
};

function bidPrompt({ min, max, karama }: AskOf<'bid'>): string {
  if (max >= min) return `Bid ${min} or more for this card, or pass.`;
  return karama.length > 0
    ? `You cannot cover a bid of ${min}. Use a Karama, or pass.`
    : `You cannot cover a bid of ${min}, so pass.`;
}

function movePrompt({ hajr, range, sources, mustLeave }: AskOf<'move'>): string {
  if (sources.length === 0) return 'You have no move to make. End your turn.';
  const warning =
    mustLeave.length > 0
      ? ` Forces left with your ally in ${mustLeave.map(territoryName).join(' or ')} will be lost.`
      : '';
  return `${hajr ? 'Play Hajr to move' : 'Move'} one group up to ${counted(range, 'territory', 'territories')}, or end your turn.${warning}`;
}

const PROMPTS: { [Kind in Ask['kind']]: (ask: AskOf<Kind>) => string } = {
  pause: ({ before }) => PAUSE_TEXT[before],
  pickFaction: () => 'Pick your faction.',
  predict: () => 'Predict who will win, and on which turn. If you are right, you win instead.',
  pickTraitor: () => 'Keep one leader as your traitor.',
  placeForces: ({ count }) => `Place ${count} forces in Sietch Tabr, False Wall South and False Wall West.`,
  placeAdvisor: () => 'Place your first force anywhere.',
  dialStorm: ({ min, max }) => `Dial ${min} to ${max} in secret. The storm moves by the sum of two dials.`,
  weatherControl: ({ playable }) =>
    playable ? 'You may play Weather Control to choose how far the storm moves.' : PAUSE_TEXT.storm,
  familyAtomics: ({ playable }) =>
    playable ? 'You may play Family Atomics to destroy the Shield Wall.' : PAUSE_TEXT.storm,
  stormLosses: ({ at, count }) => `Choose the ${counted(count, 'force')} that the storm takes in ${locationName(at)}.`,
  placeWorm: () => 'Another worm rises. Send it to any sand territory, or leave it.',
  spareAlly: ({ ally, territory }) => `Spare ${the(ally)} from the worm in ${territoryName(territory)}?`,
  nexus: () => 'Nexus: make or break an alliance, then say that you are done.',
  ride: ({ territory }) => `Ride the worm from ${territoryName(territory)} to anywhere, or stay.`,
  charity: ({ amount }) =>
    amount > 0 ? `You may claim ${amount} spice in charity.` : 'You have too much spice for charity.',
  bid: bidPrompt,
  revive: ({ free, prices }) =>
    `Revive from the tanks: ${counted(Math.max(free, prices.lastIndexOf(0)), 'force is', 'forces are')} free, and each other costs 2 spice.`,
  declare: () => 'You may turn advisors into fighters before anyone ships.',
  guildTurn: ({ next }) => `Take your turn now, or let ${the(next)} go first.`,
  ship: ({ rate, mayPass }) =>
    `${rate === 'free' ? 'Bring reserves to the desert' : 'Ship forces to the planet'}${mayPass ? ', or skip your shipment' : ', as you promised'}.`,
  intrusion: ({ territory }) => `Others have entered ${territoryName(territory)}. Become advisors, or stay to fight.`,
  accompany: () => 'You may send 1 force along with that shipment, for free.',
  move: movePrompt,
  chooseBattle: () => 'Choose which battle to fight next.',
  voice: ({ opponent }) => `Use the Voice: order ${the(opponent)} to play, or not to play, one kind of card.`,
  prescience: ({ opponent }) => `Use Prescience: see one part of the plan of ${the(opponent)}.`,
  foretell: ({ element }) => `Prescience: name the ${element} that you will use. You are bound by it.`,
  plan: () => 'Make your battle plan, and lock it.',
  callTraitor: ({ leader, playable }) =>
    playable && leader
      ? `${leaderName(leader)} is your traitor. Call the traitor to win without loss.`
      : 'The plans are revealed, and you have no traitor here. Continue.',
  settle: ({ cards }) =>
    cards.length > 0
      ? 'You have won. Confirm your losses, and keep or discard the cards that you played.'
      : 'You have won. Choose your losses.',
  capture: ({ from }) => `You may capture a leader of ${the(from)} at random.`,
  captive: ({ leader }) => `Keep ${leaderName(leader)} for one battle, or kill the captive for 2 spice.`,
  answer: ({ asker, question }) => `Truthtrance from ${the(asker)}: “${questionText(question)}”`,
  cancelKarama: ({ playable }) =>
    `The Bene Gesserit use a worthless card as a Karama.${playable ? ' You may cancel it with yours.' : ''}`,
  giveBack: ({ count, target }) => `Give ${counted(count, 'card')} to ${the(target)}.`,
};

export function prompt({ view, choices, waiting }: Picture<Treachery>): Phrase {
  const ask = choices?.ask;
  if (ask) return (PROMPTS[ask.kind] as (ask: Ask) => string)(ask);
  const step = view.steps.at(-1)?.step;
  if (!step) return 'The game is over.';
  if (step.kind === 'pause') return PAUSE_TEXT[step.before];
  if (waiting.length === 0) return `Waiting for ${awaited(step.kind)}.`;
  return phrase`Waiting for ${awaited(step.kind)}: ${who(waiting.map(({ seat }) => seat))}.`;
}
