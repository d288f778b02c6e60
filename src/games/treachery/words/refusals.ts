import { listOf, type Phrase } from 'turnhall/sdk';
import { ADVANTAGES, KWISATZ } from '../data/index.ts';
import { msg } from '../text.ts';
import type { PlanTerm, Refusal, RefusalCode, RefusalFacts } from '../types/index.ts';
import {
  advantageText,
  cardName,
  dialText,
  elementText,
  joined,
  kindName,
  leaderName,
  listedFaction,
  locationName,
  territoryName,
  troopsText,
} from './names.ts';
import { awaited } from './prompts.ts';
import { questionText } from './questions.ts';

function termText(term: PlanTerm): Phrase {
  if (term.kind === 'voice')
    return msg('refusal.term.voice', { kindId: term.card, kind: kindName(term.card), play: term.play });
  if (term.kind === 'prescience')
    return msg('refusal.term.prescience', { answer: elementText(term.element, term.value) });
  return msg('refusal.term.truthtrance', { yes: term.yes, question: questionText(term.question) });
}

function strengthText({ dial, support, dials, maxSupport }: RefusalFacts['badStrength']): Phrase {
  if (dials.length === 0) return msg('refusal.strength', { maxSupport, support });
  const [min, max] = [dials[0], dials[dials.length - 1]].map(dialText);
  return msg('refusal.strength.noSet', { dial: dialText(dial), support, min, max });
}

function blockText({ advantage, why, phase }: RefusalFacts['cannotBlock']): Phrase {
  const phases = listOf(
    ADVANTAGES[advantage].phases.map((allowed) => msg(`phase.${allowed}`)),
    'disjunction',
  );
  return msg('refusal.block', { effect: advantageText(advantage), why, phases, phase: msg(`phase.${phase}`) });
}

const SENTENCES: {
  [Code in RefusalCode]: (facts: RefusalFacts[Code]) => Phrase;
} = {
  badPreset: ({ fault }) => msg('refusal.badPreset', { fault }),
  notAsked: ({ step }) => msg('refusal.notAsked', { awaited: awaited(step) }),
  wrongAnswer: ({ step }) => msg('refusal.wrongAnswer', { awaited: awaited(step) }),
  tooManyActions: ({ limit }) => msg('refusal.tooManyActions', { limit }),
  notNow: ({ why }) => msg(`refusal.notNow.${why}`),
  noPause: () => msg('refusal.noPause'),
  alreadyHeld: () => msg('refusal.alreadyHeld'),
  notAnotherPlayer: ({ faction }) => msg('refusal.notAnotherPlayer', { faction }),
  outOfRange: ({ what, value, min, max }) => msg('refusal.outOfRange', { what, min, max, value }),
  noCard: ({ card }) => msg('refusal.noCard', { card: cardName(card) }),
  cardCommitted: ({ card }) => msg('refusal.cardCommitted', { card: cardName(card) }),
  notKarama: ({ card }) => msg('refusal.notKarama', { card: cardName(card) }),
  tooDear: ({ what, price, own, ally }) => msg('refusal.tooDear', { what, price, own, ally }),
  allyShare: ({ share, max }) => msg('refusal.allyShare', { max, share }),
  factionTaken: ({ faction }) => msg('refusal.factionTaken', { faction }),
  notDealt: ({ leader }) => msg('refusal.notDealt', { leader: leaderName(leader) }),
  badPlacement: ({ count, maxElite }) => msg('refusal.badPlacement', { count, maxElite }),
  notAHome: ({ at }) => msg('refusal.notAHome', { place: locationName(at) }),
  notAtTheWall: () => msg('refusal.notAtTheWall'),
  notSand: ({ territory }) => msg('refusal.notSand', { territory: territoryName(territory) }),
  alreadyAllied: ({ ally }) => msg('refusal.alreadyAllied', { ally }),
  alreadyOffered: ({ faction }) => msg('refusal.alreadyOffered', { faction }),
  noOffer: ({ faction }) => msg('refusal.noOffer', { faction }),
  noAlly: () => msg('refusal.noAlly'),
  noCharity: ({ spice, limit }) => msg('refusal.noCharity', { limit, spice }),
  bidTooLow: ({ amount, min }) => msg('refusal.bidTooLow', { min, amount }),
  tooFewForces({ where, have, want }) {
    const place = where === 'reserves' || where === 'tanks' ? '' : locationName(where);
    return msg('refusal.tooFewForces', { want: troopsText(want), have: troopsText(have), where, place });
  },
  noForces: () => msg('refusal.noForces'),
  oneTerritory: () => msg('refusal.oneTerritory'),
  revivalLimit: ({ count, limit }) => msg('refusal.revivalLimit', { limit, count }),
  oneElite: () => msg('refusal.oneElite'),
  forcesOrLeader: ({ max }) => msg('refusal.forcesOrLeader', { max }),
  notDead: ({ leader }) => msg('refusal.notDead', { kwisatz: leader === KWISATZ, leader: leaderName(leader) }),
  leaderMustWait: ({ leader, deaths, other, otherDeaths }) =>
    msg('refusal.leaderMustWait', { leader: leaderName(leader), deaths, other: leaderName(other), otherDeaths }),
  inStorm: ({ at }) => msg('refusal.inStorm', { place: locationName(at) }),
  closed: ({ territory, occupiers }) =>
    msg('refusal.closed', { territory: territoryName(territory), factions: listOf(occupiers.map(listedFaction)) }),
  allyThere: ({ territory, ally }) => msg('refusal.allyThere', { ally, territory: territoryName(territory) }),
  keptOut: ({ territory }) => msg('refusal.keptOut', { territory: territoryName(territory) }),
  goesNowhere: () => msg('refusal.goesNowhere'),
  outOfReach: ({ from, to, range, distance }) =>
    distance === null
      ? msg('refusal.outOfReach', { from: locationName(from), to: locationName(to) })
      : msg('refusal.outOfReach.tooFar', { to: locationName(to), distance, from: locationName(from), range }),
  notAnArrival: ({ territory }) => msg('refusal.notAnArrival', { territory: territoryName(territory) }),
  shipmentStopped: () => msg('refusal.shipmentStopped'),
  noGuildPower: ({ what }) => (what === 'cross' ? msg('refusal.noGuildPower') : msg('refusal.noGuildPower.onlyGuild')),
  noKaramaRate: ({ why }) => (why === 'noGain' ? msg('refusal.noKaramaRate') : msg('refusal.noKaramaRate.nobodyHas')),
  wormElsewhere: ({ territory }) => msg('refusal.wormElsewhere', { territory: territoryName(territory) }),
  cannotFlip: ({ territory }) => msg('refusal.cannotFlip', { territory: territoryName(territory) }),
  cannotAccompany: ({ territory }) => msg('refusal.cannotAccompany', { territory: territoryName(territory) }),
  secondHajr: () => msg('refusal.secondHajr'),
  noBattle: ({ territory, opponent }) => msg('refusal.noBattle', { opponent, territory: territoryName(territory) }),
  planBreaks: ({ term }) => termText(term),
  leaderNeeded: () => msg('refusal.leaderNeeded'),
  leaderUnavailable: ({ leader }) =>
    leader === 'cheap-hero'
      ? msg('refusal.leaderUnavailable')
      : msg('refusal.leaderUnavailable.cannotLead', { leader: leaderName(leader) }),
  cardsNeedLeader: () => msg('refusal.cardsNeedLeader'),
  wrongSlot: ({ card, slot }) => msg('refusal.wrongSlot', { card: cardName(card), slot }),
  oneCardTwice: ({ card }) => msg('refusal.oneCardTwice', { card: cardName(card) }),
  noKwisatz: ({ lossesNeeded }) => msg('refusal.noKwisatz', { lossesNeeded }),
  badStrength: strengthText,
  cannotForetell: ({ element, values }) =>
    msg('refusal.cannotForetell', {
      answers: listOf(
        values.map((value) => msg('name.quoted', { answer: elementText(element, value) })),
        'disjunction',
      ),
    }),
  impossibleAnswer: ({ yes, about }) => msg('refusal.impossibleAnswer', { about, yes }),
  notLocked: () => msg('refusal.notLocked'),
  planExposed: () => msg('refusal.planExposed'),
  noTraitor: () => msg('refusal.noTraitor'),
  wrongLosses: ({ lost, options }) =>
    msg('refusal.wrongLosses', {
      options: joined(
        options.map((troops) => troopsText(troops)),
        'or',
      ),
      forces: troopsText(lost),
    }),
  notPlayed: ({ card }) => msg('refusal.notPlayed', { card: cardName(card) }),
  breaksPromise: ({ term }) => msg('refusal.breaksPromise', { term: termText(term) }),
  badQuestion: ({ why, max }) => msg(`refusal.badQuestion.${why}`, { max }),
  cannotBlock: blockText,
  cannotOfferKarama: ({ faction }) => msg('refusal.cannotOfferKarama', { faction }),
  noSpecialKarama({ owner, why }) {
    if (why === 'notYours') return msg('refusal.noSpecialKarama', { owner });
    return why === 'used'
      ? msg('refusal.noSpecialKarama.specialKarama')
      : msg('refusal.noSpecialKarama.thatPower', { owner });
  },
  giveBackCount: ({ count }) => msg('refusal.giveBackCount', { count }),
  alliesDoNotPay: () => msg('refusal.alliesDoNotPay'),
  noGift: ({ why }) => (why === 'blocked' ? msg('refusal.noGift') : msg('refusal.noGift.onlyEmperor')),
  allowanceCommitted: ({ min }) => msg('refusal.allowanceCommitted', { min }),
  emptyDeal: () => msg('refusal.emptyDeal'),
  badTerm: () => msg('refusal.badTerm'),
  tooManyDeals: ({ limit }) => msg('refusal.tooManyDeals', { limit }),
  noSuchDeal: ({ id }) => msg('refusal.noSuchDeal', { id }),
};

export function refusalText(refusal: Refusal): Phrase {
  return (SENTENCES[refusal.code] as (facts: Refusal) => Phrase)(refusal);
}
