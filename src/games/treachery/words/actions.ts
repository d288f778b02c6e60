import { counted } from 'turnhall/sdk';
import { ADVANTAGES, leaderName, locationName } from '../data/index.ts';
import { sizeOf, totalOf } from '../rules/board.ts';
import type { Action, ActionOf, Group, Step, View } from '../types.ts';
import {
  cardList,
  cardName,
  list,
  originOf,
  planText,
  territoryName,
  the,
  troopsText,
  valueText,
  voiceText,
} from './names.ts';
import { questionText } from './questions.ts';

const PASSES: Partial<Record<Step['kind'], string>> = {
  bid: 'Pass',
  nexus: 'Say that you are done',
  ship: 'Ship nothing',
  move: 'End your turn without a move',
  revive: 'Revive nothing',
  ride: 'Do not ride',
  spareAlly: 'Leave your ally to the worm',
  guildTurn: 'Wait',
  intrusion: 'Stay fighters',
  accompany: 'Do not accompany',
  voice: 'Do not use the Voice',
  prescience: 'Do not use Prescience',
  capture: 'Take no captive',
};

function forcesFrom(from: readonly Group[], { me }: View): string {
  return `${troopsText(totalOf(from), me ?? undefined)} from ${originOf(from)}`;
}

function revivalText(action: ActionOf<'revive' | 'ghola' | 'imperialRevival'>, { me }: View): string {
  const forces = sizeOf(action) > 0 || !action.leader ? [troopsText(action, me ?? undefined)] : [];
  return list(action.leader ? [...forces, leaderName(action.leader)] : forces);
}

const ADVICE: {
  [Type in Action['type']]: (action: ActionOf<Type>, view: View) => string;
} = {
  pass: (_action, { steps }) => PASSES[steps.at(-1)?.step.kind ?? 'pause'] ?? 'Continue',
  pickFaction: ({ faction }) => `Play ${the(faction)}`,
  predict: ({ faction, turn }) => `Predict a win for ${the(faction)} on turn ${turn}`,
  pickTraitor: ({ leader }) => `Keep ${leaderName(leader)} as your traitor`,
  placeForces: ({ groups }) =>
    `Place ${list(groups.map((group) => `${troopsText(group, 'fremen')} in ${locationName(group.at)}`))}`,
  placeAdvisor: ({ at }) => `Place your force in ${locationName(at)}`,
  dialStorm: ({ dial }) => `Dial ${dial}`,
  weatherControl: ({ distance }) => `Play Weather Control to move the storm ${counted(distance, 'sector')}`,
  familyAtomics: () => 'Play Family Atomics',
  stormLosses: ({ elite }) => `Lose ${elite} Fedaykin, and ordinary forces for the rest`,
  placeWorm: ({ territory }) => `Send the worm to ${territoryName(territory)}`,
  spareAlly: () => 'Spare your ally',
  offerAlliance: ({ to }) => `Offer ${the(to)} an alliance`,
  withdrawOffer: ({ to }) => `Withdraw your offer to ${the(to)}`,
  leaveAlliance: () => 'Leave your alliance',
  ride: ({ from, to }, view) => `Ride with ${forcesFrom(from, view)} to ${locationName(to)}`,
  claimCharity: () => 'Claim charity',
  bid: ({ amount, karama }) => `Bid ${amount}${karama ? `, backed by ${cardName(karama)}` : ''}`,
  takeCard: ({ card }) => `Take the card with ${cardName(card)}`,
  revive: (action, view) => `Revive ${revivalText(action, view)}`,
  declare: ({ territories }) => `Become fighters in ${list(territories.map(territoryName))}`,
  goNow: () => 'Take your turn now',
  ship: (action, { me }) =>
    `Ship ${troopsText(action, me ?? undefined)} to ${locationName(action.to)}${action.karama ? ' with a Karama' : ''}`,
  crossShip: ({ from, to }, view) => `Ship ${forcesFrom(from, view)} to ${locationName(to)}`,
  returnForces: ({ from }, view) => `Return ${forcesFrom(from, view)} to reserves`,
  flip: () => 'Become advisors',
  accompany: ({ to }) => `Send a force along, to ${locationName(to)}`,
  move: ({ from, to, thenHajr }, view) =>
    `Move ${forcesFrom(from, view)} to ${locationName(to)}${thenHajr ? ', and keep your turn for Hajr' : ''}`,
  chooseBattle: ({ territory, opponent }) => `Fight ${the(opponent)} in ${territoryName(territory)}`,
  voice: ({ play, kind }) => `Order your opponent ${voiceText(play, kind)}`,
  prescience: ({ element }) => `Ask for the ${element}`,
  foretell: ({ value }) => `Answer “${valueText(value)}”`,
  plan: (plan) => `Lock a plan: ${planText(plan)}`,
  callTraitor: () => 'Call the traitor',
  settle: ({ losses, discard }, { me }) =>
    `Lose ${troopsText(totalOf(losses), me ?? undefined)}${discard.length > 0 ? `, and discard ${cardList(discard)}` : ''}`,
  capture: () => 'Draw a captive',
  captive: ({ kill }) => (kill ? 'Kill the captive' : 'Keep the captive'),
  answer: ({ yes }) => (yes ? 'Answer yes' : 'Answer no'),
  cancelKarama: () => 'Cancel it with your Karama',
  giveBack: ({ cards }) => `Give back ${cardList(cards)}`,
  hold: () => 'Hold the pause open',
  unlock: () => 'Unlock your plan',
  orders: () => 'Change your standing orders',
  aid: ({ allowance }) =>
    allowance === undefined ? 'Change what you grant your ally' : `Allow your ally ${allowance} spice`,
  gift: ({ amount }) => `Give your ally ${amount} spice`,
  bribe: ({ to, amount }) => `Bribe ${the(to)} with ${amount} spice`,
  offerDeal: ({ to }) => `Offer ${the(to)} a deal`,
  acceptDeal: () => 'Accept the deal',
  endDeal: () => 'Call off the deal',
  ghola: (action, view) => `Play Tleilaxu Ghola to revive ${revivalText(action, view)}`,
  truthtrance: ({ target, question }) => `Ask ${the(target)}: “${questionText(question)}”`,
  block: ({ advantage, card }) => `Play ${cardName(card)}: ${ADVANTAGES[advantage].effect}`,
  offerKarama: ({ to }) => `Offer ${the(to)} a Karama for a shipment`,
  seePlan: ({ target }) => `Play Karama to see the plan of ${the(target)}`,
  swapCards: ({ target, count }) => `Play Karama to swap ${counted(count, 'card')} with ${the(target)}`,
  imperialRevival: (action, view) => `Play Karama to revive ${revivalText(action, view)}`,
  stopShipment: ({ target }) => `Play Karama to stop the shipment of ${the(target)}`,
  summonWorm: ({ territory }) => `Play Karama to call a worm to ${territoryName(territory)}`,
};

export function actionText(action: Action, view: View): string {
  return (ADVICE[action.type] as (action: Action, view: View) => string)(action, view);
}
