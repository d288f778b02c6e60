import { counted } from 'turnhall/sdk';
import { ADVANTAGES, type Faction, leaderName, locationName, PHASE_NAMES } from '../data/index.ts';
import type { PlanTerm, Refusal, RefusalCode, RefusalFacts } from '../types.ts';
import { capital, cardName, dialText, elementText, list, territoryName, the, troopsText, voiceText } from './names.ts';
import { awaited } from './prompts.ts';
import { questionText } from './questions.ts';

const NOT_NOW = {
  setup: 'That has to wait until the setup is over.',
  answer: 'Nothing else can be done until the Truthtrance is answered.',
  swap: 'Nothing else can be done until the Harkonnen have given cards back.',
  karama: 'Nothing else can be done until that Karama has taken effect or been cancelled.',
  revealed: 'Nothing else can be done between the reveal of the plans and the result.',
  locked: 'Unlock your battle plan first: a locked plan allows no free action.',
};

const RANGES = {
  dial: 'The storm dial',
  weather: 'Weather Control',
  turn: 'The predicted turn',
  elite: 'The number of Fedaykin lost',
  swap: 'The number of cards taken',
};

const SPECIAL_MOMENTS: Partial<Record<Faction, string>> = {
  atreides: 'in a battle, after the Voice and before the reveal, on another faction that is fighting',
  harkonnen: 'during Bidding while no bid stands, on another player who holds a card',
  emperor: 'during Revival',
  guild: 'on another player who has not shipped yet this turn, and never on the Fremen',
  fremen: 'in the pause that closes the Spice blow, from turn 2',
};

function termText(term: PlanTerm): string {
  if (term.kind === 'voice') return `The Voice orders you ${voiceText(term.play, term.card)}, and you can obey.`;
  if (term.kind === 'prescience')
    return `You told Prescience “${elementText(term.element, term.value)}”, and are bound by it.`;
  return `You answered ${term.yes ? 'yes' : 'no'} to the Truthtrance “${questionText(term.question)}”, and are bound by it.`;
}

function strengthText({ dial, support, dials, maxSupport }: RefusalFacts['badStrength']): string {
  if (dials.length === 0)
    return `Support costs 1 spice for each force. This plan can have ${maxSupport} at most, not ${support}.`;
  const range = `${dialText(dials[0])} to ${dialText(dials[dials.length - 1])}`;
  return `No set of your forces here makes a dial of ${dialText(dial)}${support > 0 ? ` with ${support} spice in support` : ''}: it can be ${range}.`;
}

function blockText({ advantage, why, phase }: RefusalFacts['cannotBlock']): string {
  const { effect, phases } = ADVANTAGES[advantage];
  const reason = {
    own: "Karama blocks only another faction's advantage",
    absent: 'that advantage is not in this game',
    phase: `it is played in ${phases.map((allowed) => PHASE_NAMES[allowed]).join(' or ')}, not in ${PHASE_NAMES[phase]}`,
    already: 'it is blocked already',
    moment: 'the advantage is not about to apply',
  }[why];
  return `The block “${effect}” cannot be played: ${reason}.`;
}

function questionFault({ why, max }: RefusalFacts['badQuestion']): string {
  return {
    size: `A Truthtrance question has ${max} parts at most.`,
    families: 'A Truthtrance question is about facts, a battle plan or a shipment, never a mix.',
    text: "A question in your own words stands alone, and needs the table's option for it.",
    plan: 'Only a combatant can be asked about a plan, and only before the reveal.',
    shipment: 'A player can be asked about a shipment only in Shipment and movement, before making it.',
    prediction: 'Only the Bene Gesserit can be asked about the prediction.',
  }[why];
}

const SENTENCES: {
  [Code in RefusalCode]: (facts: RefusalFacts[Code]) => string;
} = {
  badPreset: ({ fault }) => `The preset cannot be used. ${fault}`,
  notAsked: ({ step }) => `You have nothing to decide now: the game is waiting for ${awaited(step)}.`,
  wrongAnswer: ({ step }) => `That cannot be done now: the game is waiting for ${awaited(step)}.`,
  tooManyActions: ({ limit }) => `A player may take ${limit} optional actions in one step. Wait for play to move on.`,
  notNow: ({ why }) => NOT_NOW[why],
  noPause: () => 'Only a pause can be held open, and there is none now.',
  alreadyHeld: () => 'A player may hold each pause open only once.',
  notAnotherPlayer: ({ faction }) => `That needs another player in this game, which rules out ${the(faction)}.`,
  outOfRange: ({ what, value, min, max }) => `${RANGES[what]} must be from ${min} to ${max}, not ${value}.`,
  noCard: ({ card }) => `You do not hold ${cardName(card)}.`,
  cardCommitted: ({ card }) =>
    `Your ${cardName(card)} backs your bid or is on offer, and can be used for nothing else meanwhile.`,
  notKarama: ({ card }) =>
    `${cardName(card)} is no Karama. Only the Bene Gesserit, in the advanced game, may use a worthless card as one.`,
  tooDear: ({ what, price, own, ally }) =>
    `That ${what} takes ${price} spice. You have ${own} to spend${ally > 0 ? `, and ${ally} from your ally` : ''}.`,
  allyShare: ({ share, max }) => `Your ally's allowance can put in ${max} spice here, not ${share}.`,
  factionTaken: ({ faction }) => `Another player has picked ${the(faction)}.`,
  notDealt: ({ leader }) =>
    `Keep one of the 4 traitor cards that you were dealt. ${leaderName(leader)} is not among them.`,
  badPlacement: ({ count, maxElite }) =>
    `The Fremen place exactly ${count} forces, ${maxElite > 0 ? `of which up to ${maxElite} may be` : 'and in the basic game none are'} Fedaykin.`,
  notAHome: ({ at }) =>
    `The Fremen start in Sietch Tabr, False Wall South or False Wall West, not in ${locationName(at)}.`,
  notAtTheWall: () =>
    'Family Atomics needs a force on or beside the Shield Wall, or in a bordering territory with no storm between.',
  notSand: ({ territory }) => `Worms rise only in sand, and ${territoryName(territory)} is not sand.`,
  alreadyAllied: ({ ally }) => `An alliance has 2 members. Leave ${the(ally)} before you offer another.`,
  alreadyOffered: ({ faction }) => `Your offer to ${the(faction)} already stands.`,
  noOffer: ({ faction }) => `You have made ${the(faction)} no offer.`,
  noAlly: () => 'That needs an ally, and you have none.',
  noCharity: ({ spice, limit }) => `Charity is for players with less than ${limit} spice. You have ${spice}.`,
  bidTooLow: ({ amount, min }) => `A bid must now be at least ${min}, not ${amount}.`,
  tooFewForces({ where, have, want }) {
    const place = where === 'reserves' ? where : where === 'tanks' ? 'the tanks' : locationName(where);
    return `That takes ${troopsText(want)}, and you have ${troopsText(have)} in ${place}.`;
  },
  noForces: () => 'Send at least 1 force from each place that you name.',
  oneTerritory: () => 'Forces that travel together must all start in one territory.',
  revivalLimit: ({ count, limit }) => `You may revive ${limit} forces this turn, not ${count}.`,
  oneElite: () => 'Only 1 Sardaukar or Fedaykin may be revived in a turn, by all means together.',
  forcesOrLeader: ({ max }) => `This card revives either 1 leader, or from 1 to ${max} forces.`,
  notDead: ({ leader }) => `${capital(leaderName(leader))} is not one of your dead leaders.`,
  leaderMustWait: ({ leader, deaths, other, otherDeaths }) =>
    `A leader waits until the others have died as often: ${leaderName(leader)} has died ${counted(deaths, 'time')}, and ${leaderName(other)} ${counted(otherDeaths, 'time')}.`,
  inStorm: ({ at }) => `${locationName(at)} is in the storm, which nothing enters or leaves.`,
  closed: ({ territory, occupiers }) =>
    `${territoryName(territory)} is closed: a stronghold takes 2 factions, and ${list(occupiers.map(the))} are there.`,
  allyThere: ({ territory, ally }) =>
    `Allies keep apart: your ally, ${the(ally)}, has forces in ${territoryName(territory)}.`,
  keptOut: ({ territory }) => `You made a deal to keep out of ${territoryName(territory)} this turn.`,
  goesNowhere: () => 'A move must end in another location, and a cross-shipment in another territory.',
  outOfReach: ({ from, to, range, distance }) =>
    distance === null
      ? `The storm or a closed stronghold cuts every path from ${locationName(from)} to ${locationName(to)}.`
      : `${locationName(to)} is ${distance} territories from ${locationName(from)} by the shortest open path, and your range is ${range}.`,
  notAnArrival: ({ territory }) =>
    `Fremen arrive within 2 territories of The Great Flat, and ${territoryName(territory)} is farther.`,
  shipmentStopped: () => "The Guild's Karama has stopped your shipment from off-planet this turn.",
  noGuildPower: ({ what }) =>
    what === 'cross'
      ? 'Only the Guild, and an ally whom it lets, may ship across the planet, unless Karama has blocked it.'
      : 'Only the Guild may return forces to reserves, unless Karama has blocked it.',
  noKaramaRate: ({ why }) =>
    why === 'noGain'
      ? 'Karama cheapens a shipment from off-planet, and the Fremen make none.'
      : 'Nobody has offered you a Karama for this shipment.',
  wormElsewhere: ({ territory }) => `Only forces in ${territoryName(territory)} can ride this worm.`,
  cannotFlip: ({ territory }) =>
    `No advisors can become fighters in ${territoryName(territory)} now. They cannot in a closed stronghold, in the storm, beside an ally or other advisors, or where they accompanied a shipment this turn.`,
  cannotAccompany: ({ territory }) =>
    `The free force goes to the Polar Sink. In the advanced game it may go to ${territoryName(territory)} instead, out of the storm, if neither your fighters nor your ally are there.`,
  secondHajr: () => 'Hajr gives 1 extra move, and this is it.',
  noBattle: ({ territory, opponent }) => `You have no battle with ${the(opponent)} in ${territoryName(territory)}.`,
  planBreaks: ({ term }) => termText(term),
  leaderNeeded: () => 'A player who can field a leader or a Cheap Hero must do so.',
  leaderUnavailable: ({ leader }) =>
    leader === 'cheap-hero'
      ? 'You have no Cheap Hero that you may play.'
      : `${leaderName(leader)} cannot lead: a leader must be yours, alive, and not have fought in another territory this turn.`,
  cardsNeedLeader: () => 'A plan with no leader and no Cheap Hero can hold nothing but a dial.',
  wrongSlot: ({ card, slot }) => `${cardName(card)} cannot be played as a ${slot}.`,
  oneCardTwice: ({ card }) => `${cardName(card)} can fill only 1 of the 2 slots.`,
  noKwisatz: ({ lossesNeeded }) =>
    `The Kwisatz Haderach joins the Atreides in the advanced game, after ${lossesNeeded} losses in battle, if alive, not blocked and not used in another territory this turn.`,
  badStrength: strengthText,
  cannotForetell: ({ element, values }) =>
    `Prescience must hear part of a plan that you can lock, under the Voice and your earlier answers: ${values.map((value) => `“${elementText(element, value)}”`).join(' or ')}.`,
  impossibleAnswer: ({ yes, about }) =>
    `A Truthtrance answer must be true, and no ${about} that is open to you would bear out a ${yes ? 'yes' : 'no'}.`,
  notLocked: () => 'You have no locked plan.',
  planExposed: () => 'A plan that the Atreides have seen by Karama cannot be unlocked.',
  noTraitor: () => "You do not hold the opposing leader's traitor card.",
  wrongLosses: ({ lost, options }) =>
    `Your plan costs you ${options.map((troops) => troopsText(troops)).join(', or ')} in this territory, not ${troopsText(lost)}.`,
  notPlayed: ({ card }) => `A winner may discard only a weapon or defense just played, which ${cardName(card)} is not.`,
  breaksPromise: ({ term }) => `That would break a promise. ${termText(term)}`,
  badQuestion: questionFault,
  cannotBlock: blockText,
  cannotOfferKarama: ({ faction }) =>
    `A Karama can be offered only to a player who is still to ship from off-planet and has no offer yet, which rules out ${the(faction)}.`,
  noSpecialKarama({ owner, why }) {
    if (why === 'notYours') return `Only ${the(owner)}, in the advanced game, can use Karama that way.`;
    return why === 'used'
      ? 'A special Karama power can be used once in a game, and yours is spent.'
      : `That power is used ${SPECIAL_MOMENTS[owner]}.`;
  },
  giveBackCount: ({ count }) => `You took ${counted(count, 'card')}, and must give back as many.`,
  alliesDoNotPay: () => "Allies cannot bribe each other. Set an allowance for your ally's bids and shipments instead.",
  noGift: ({ why }) =>
    why === 'blocked'
      ? 'A Karama has blocked your gifts for this phase.'
      : 'Only the Emperor may give spice to an ally.',
  allowanceCommitted: ({ min }) =>
    `${min} spice of the allowance covers your ally's top bid, and stays until it is outbid.`,
  emptyDeal: () => 'A deal needs some spice, a term or some words.',
  badTerm: () =>
    'A term binds one of the 2 parties. Only the Atreides can show auction and spice cards, and only the advanced Fremen the storm card.',
  tooManyDeals: ({ limit }) => `A player may have ${limit} deals offered or in force at once.`,
  noSuchDeal: ({ id }) => `There is no deal ${id} that awaits your word.`,
};

export function refusalText(refusal: Refusal): string {
  return (SENTENCES[refusal.code] as (facts: Refusal) => string)(refusal);
}
