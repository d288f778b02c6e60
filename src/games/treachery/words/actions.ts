import { listOf, type Phrase } from 'turnhall/sdk';
import { sizeOf, totalOf } from '../rules/board.ts';
import { msg } from '../text.ts';
import type { Action, ActionOf, Group, View } from '../types/index.ts';
import {
  advantageText,
  cardList,
  cardName,
  kindName,
  leaderName,
  locationName,
  originOf,
  planText,
  territoryName,
  troopsText,
  valueText,
} from './names.ts';
import { questionText } from './questions.ts';

/** The steps in which a pass has words of its own. */
const PASSES = [
  'bid',
  'nexus',
  'ship',
  'move',
  'revive',
  'ride',
  'spareAlly',
  'guildTurn',
  'intrusion',
  'accompany',
  'voice',
  'prescience',
  'capture',
] as const;

function forcesFrom(from: readonly Group[], { me }: View): Phrase {
  return msg('advice.forcesFrom', { forces: troopsText(totalOf(from), me ?? undefined), origin: originOf(from) });
}

function revivalText(action: ActionOf<'revive' | 'ghola' | 'imperialRevival'>, { me }: View): Phrase {
  const forces = sizeOf(action) > 0 || !action.leader ? [troopsText(action, me ?? undefined)] : [];
  return listOf(action.leader ? [...forces, leaderName(action.leader)] : forces);
}

const ADVICE: {
  [Type in Action['type']]: (action: ActionOf<Type>, view: View) => Phrase;
} = {
  pass: (_action, { steps }) =>
    msg(`advice.pass.${PASSES.find((kind) => kind === steps.at(-1)?.step.kind) ?? 'other'}`),
  pickFaction: ({ faction }) => msg('advice.pickFaction', { faction }),
  predict: ({ faction, turn }) => msg('advice.predict', { faction, turn }),
  pickTraitor: ({ leader }) => msg('advice.pickTraitor', { leader: leaderName(leader) }),
  placeForces: ({ groups }) =>
    msg('advice.placeForces', {
      list: listOf(
        groups.map((group) =>
          msg('name.forcesIn', { forces: troopsText(group, 'fremen'), place: locationName(group.at) }),
        ),
      ),
    }),
  placeAdvisor: ({ at }) => msg('advice.placeAdvisor', { place: locationName(at) }),
  dialStorm: ({ dial }) => msg('advice.dialStorm', { dial }),
  weatherControl: ({ distance }) => msg('advice.weatherControl', { distance }),
  familyAtomics: () => msg('advice.familyAtomics'),
  stormLosses: ({ elite }) => msg('advice.stormLosses', { elite }),
  placeWorm: ({ territory }) => msg('advice.placeWorm', { territory: territoryName(territory) }),
  spareAlly: () => msg('advice.spareAlly'),
  offerAlliance: ({ to }) => msg('advice.offerAlliance', { to }),
  withdrawOffer: ({ to }) => msg('advice.withdrawOffer', { to }),
  leaveAlliance: () => msg('advice.leaveAlliance'),
  ride: ({ from, to }, view) => msg('advice.ride', { forces: forcesFrom(from, view), to: locationName(to) }),
  claimCharity: () => msg('advice.claimCharity'),
  bid: ({ amount, karama }) =>
    karama ? msg('advice.bidWithKarama', { amount, card: cardName(karama) }) : msg('advice.bid', { amount }),
  takeCard: ({ card }) => msg('advice.takeCard', { card: cardName(card) }),
  revive: (action, view) => msg('advice.revive', { revived: revivalText(action, view) }),
  declare: ({ territories }) => msg('advice.declare', { list: listOf(territories.map(territoryName)) }),
  goNow: () => msg('advice.goNow'),
  ship: (action, { me }) =>
    msg('advice.ship', {
      forces: troopsText(action, me ?? undefined),
      to: locationName(action.to),
      karama: Boolean(action.karama),
    }),
  crossShip: ({ from, to }, view) => msg('advice.crossShip', { forces: forcesFrom(from, view), to: locationName(to) }),
  returnForces: ({ from }, view) => msg('advice.returnForces', { forces: forcesFrom(from, view) }),
  flip: () => msg('advice.flip'),
  accompany: ({ to }) => msg('advice.accompany', { to: locationName(to) }),
  move: ({ from, to, thenHajr = false }, view) =>
    msg('advice.move', { forces: forcesFrom(from, view), to: locationName(to), thenHajr }),
  chooseBattle: ({ territory, opponent }) =>
    msg('advice.chooseBattle', { opponent, territory: territoryName(territory) }),
  voice: ({ play, kind }) => msg('advice.voice', { kindId: kind, kind: kindName(kind), play }),
  prescience: ({ element }) => msg('advice.prescience', { element }),
  foretell: ({ value }) => msg('advice.foretell', { answer: valueText(value) }),
  plan: (plan) => msg('advice.plan', { plan: planText(plan) }),
  callTraitor: () => msg('advice.callTraitor'),
  settle: ({ losses, discard }, { me }) =>
    msg('advice.settle', {
      forces: troopsText(totalOf(losses), me ?? undefined),
      discards: discard.length > 0,
      cards: cardList(discard),
    }),
  capture: () => msg('advice.capture'),
  captive: ({ kill }) => (kill ? msg('advice.captive') : msg('advice.captive.keepCaptive')),
  answer: ({ yes }) => (yes ? msg('advice.answer.yes') : msg('advice.answer.no')),
  cancelKarama: () => msg('advice.cancelKarama'),
  giveBack: ({ cards }) => msg('advice.giveBack', { cards: cardList(cards) }),
  hold: () => msg('advice.hold'),
  unlock: () => msg('advice.unlock'),
  orders: () => msg('advice.orders'),
  aid: ({ allowance }) => (allowance === undefined ? msg('advice.aid') : msg('advice.aid.allowYour', { allowance })),
  gift: ({ amount }) => msg('advice.gift', { amount }),
  bribe: ({ to, amount }) => msg('advice.bribe', { to, amount }),
  offerDeal: ({ to }) => msg('advice.offerDeal', { to }),
  acceptDeal: () => msg('advice.acceptDeal'),
  endDeal: () => msg('advice.endDeal'),
  ghola: (action, view) => msg('advice.ghola', { revived: revivalText(action, view) }),
  truthtrance: ({ target, question }) => msg('advice.truthtrance', { target, question: questionText(question) }),
  block: ({ advantage, card }) => msg('advice.block', { card: cardName(card), effect: advantageText(advantage) }),
  offerKarama: ({ to }) => msg('advice.offerKarama', { to }),
  seePlan: ({ target }) => msg('advice.seePlan', { target }),
  swapCards: ({ target, count }) => msg('advice.swapCards', { count, target }),
  imperialRevival: (action, view) => msg('advice.imperialRevival', { revived: revivalText(action, view) }),
  stopShipment: ({ target }) => msg('advice.stopShipment', { target }),
  summonWorm: ({ territory }) => msg('advice.summonWorm', { territory: territoryName(territory) }),
};

export function actionText(action: Action, view: View): Phrase {
  return (ADVICE[action.type] as (action: Action, view: View) => Phrase)(action, view);
}
