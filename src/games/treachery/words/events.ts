import { counted, type LogLine, phrase, who } from 'turnhall/sdk';
import { ADVANTAGES, BG, FACTIONS, LEADERS, leaderName, locationName, PHASE_NAMES } from '../data/index.ts';
import { totalOf } from '../rules/board.ts';
import type { BattleReport, Event, EventOf, Victory } from '../types.ts';
import {
  capital,
  cardList,
  cardName,
  dealText,
  dialText,
  does,
  elementText,
  list,
  originOf,
  planText,
  territoryName,
  the,
  troopsText,
  voiceText,
} from './names.ts';
import { questionText } from './questions.ts';

const CAUSES = {
  storm: 'to the storm',
  worm: 'to the worm',
  atomics: 'to Family Atomics',
  battle: 'in battle',
  explosion: 'in the explosion',
  ally: 'for staying beside an ally',
};
const PURPOSES = {
  effect: '',
  block: ' to block an advantage',
  take: ' to take the card',
  bid: ' to pay for the bid',
  ship: ' for a shipment at half price',
  cancel: ' to cancel it',
  special: ' for a special power',
};
const PASSES = { bid: ['pass', ''], ship: ['ship', ' nothing'], move: ['make', ' no move'] };

function minor(text: string): LogLine {
  return { text, weight: 'minor' };
}

function forPrice(price: number): string {
  return price > 0 ? ` for ${price} spice` : '';
}

function paymentLine({ from, to, amount, reason, at }: EventOf<'paid'>): LogLine | string | null {
  const spice = `${amount} spice`;
  if (from !== 'bank' && to !== 'bank') {
    if (reason === 'bribe') return `${does(from, 'pay')} ${the(to)} a bribe of ${spice}.`;
    return reason === 'gift'
      ? `${does(from, 'give')} ${the(to)} ${spice}.`
      : minor(`${does(from, 'pay')} ${the(to)} ${spice}.`);
  }
  if (from !== 'bank')
    return minor(`${does(from, 'pay')} the bank ${spice}${reason === 'support' ? ' in support' : ''}.`);
  if (to === 'bank') return null;
  if (at)
    return {
      text: `${does(to, 'collect')} ${spice} ${reason === 'income' ? 'for holding' : 'in'} ${locationName(at)}.`,
      place: at,
    };
  const why = { charity: 'in charity', bounty: 'for the dead leaders', captive: 'for the captive' };
  return `${does(to, 'receive')} ${spice} ${reason in why ? why[reason as keyof typeof why] : 'in bribes'}.`;
}

function reportText({ outcome, sides, winner, territory }: BattleReport): string {
  const place = territoryName(territory);
  if (outcome === 'explosion') return `Lasgun meets Shield: everything in ${place} is destroyed.`;
  if (!winner) return `Both leaders are traitors: both sides lose everything in ${place}.`;
  if (outcome === 'traitor') return `${does(winner, 'win')} in ${place} by treachery, without loss.`;
  const [high, low] = sides.map(({ total }) => total ?? 0).sort((a, b) => b - a);
  return `${does(winner, 'win')} in ${place}, ${dialText(high)} to ${dialText(low)}${high === low ? ': a tie goes to the aggressor' : ''}.`;
}

export const VICTORIES: Record<Victory['by'], string> = {
  strongholds: 'by holding the strongholds',
  prediction: 'by foretelling who would win, and when',
  fremen: 'because the sietches stayed free to the end',
  guild: 'because nobody took the planet',
  fremenDefault: 'because nobody took the planet',
  mostStrongholds: 'with the most strongholds at the end',
};

function wormLine({ territory, how }: EventOf<'worm'>): LogLine {
  if (!territory) return minor('A worm is drawn, and set aside.');
  const openings = {
    placed: 'The Fremen send a worm to',
    summoned: 'The Fremen call a worm to',
    again: 'Another worm rises in',
    drawn: 'Shai-Hulud rises in',
    setAside: '',
  };
  return { text: `${openings[how]} ${territoryName(territory)}.`, place: territory };
}

function movedLine({ faction, from, to, by, price }: EventOf<'moved'>): LogLine {
  const forces = `${troopsText(totalOf(from), faction)} from ${originOf(from)}`;
  if (!to) return { text: `${does(faction, 'return')} ${forces} to reserves${forPrice(price)}.`, place: from[0].at };
  const verb = { move: does(faction, 'move'), ride: 'A worm carries', guild: does(faction, 'ship') }[by];
  return { text: `${verb} ${forces} to ${locationName(to)}${forPrice(price)}.`, place: to };
}

function captiveText({ owner, leader }: EventOf<'captured' | 'captiveKilled' | 'captiveReturned'>): string {
  return leader ? leaderName(leader) : `a leader of ${the(owner)}`;
}

function swapText({ count, cards }: EventOf<'cardsTaken' | 'cardsGivenBack'>): string {
  return cards ? cardList(cards) : counted(count, 'card');
}

const LINES: {
  [Type in Event['type']]: (event: EventOf<Type>) => LogLine | string | null;
} = {
  seated: ({ seat, faction }) => ({ text: phrase`${who(seat)} plays ${the(faction)}.` }),
  predicted: ({ prediction }) =>
    prediction
      ? `${does(BG, 'predict')}, in secret, a win for ${the(prediction.faction)} on turn ${prediction.turn}.`
      : `${does(BG, 'make')} their prediction.`,
  traitorsDealt: ({ faction, leaders }) =>
    minor(`${does(faction, 'draw')} the traitor cards of ${list(leaders.map(leaderName))}.`),
  traitorPicked: ({ faction, leader }) =>
    minor(`${does(faction, 'keep')} ${leader ? `${leaderName(leader)} as ` : ''}a traitor.`),
  placed: ({ faction, groups }) =>
    `${does(faction, 'start')} with ${list(groups.map((group) => `${troopsText(group, faction)} in ${locationName(group.at)}`))}.`,
  phase: ({ turn, phase }) => ({ text: `Turn ${turn}: ${PHASE_NAMES[phase]}`, weight: 'heading' }),
  paid: paymentLine,
  forcesLost: ({ faction, group, cause }) => ({
    text: `${does(faction, 'lose')} ${troopsText(group, faction)} ${CAUSES[cause]}, in ${locationName(group.at)}.`,
    place: group.at,
  }),
  spiceLost: ({ at, amount, cause }) => ({
    text: `${amount} spice in ${locationName(at)} is lost ${CAUSES[cause]}.`,
    place: at,
  }),
  cardDrawn: ({ faction, card }) => minor(`${does(faction, 'draw')} ${card ? cardName(card) : 'a card'}.`),
  cardPlayed: ({ faction, card, purpose }) =>
    `${does(faction, 'play')} ${cardName(card)}${purpose !== 'effect' && card !== 'karama' ? ' as a Karama' : ''}${PURPOSES[purpose]}.`,
  cardsDiscarded: ({ faction, cards }) => minor(`${does(faction, 'discard')} ${cardList(cards)}.`),
  reshuffled: ({ deck }) => minor(`The ${deck} discards are shuffled into a new deck.`),
  stormDialled: ({ dials }) =>
    `The storm is dialled: ${list(dials.map(({ faction, dial }) => `${dial} by ${the(faction)}`))}.`,
  stormCardSeen: ({ distance }) => `Foreseen: the next storm will move ${counted(distance, 'sector')}.`,
  stormDistance: ({ distance, by }) =>
    `${by === 'card' ? 'The storm card' : 'Weather Control'} sets the storm to move ${counted(distance, 'sector')}.`,
  shieldWallDestroyed: () => ({
    text: 'The Shield Wall falls. Arrakeen, Carthag and Imperial Basin lie open to the storm.',
    place: 'shield-wall',
  }),
  stormMoved({ from, to, first }) {
    const verb = from === null ? 'starts in' : from === to ? 'stays in' : 'moves to';
    return `The storm ${verb} sector ${to}. ${does(first, 'play')} first.`;
  },
  spiceBlow: ({ at, amount, inStorm }) => ({
    text: inStorm
      ? `The storm scatters a blow of spice in ${locationName(at)}.`
      : `${amount} spice blows in ${locationName(at)}.`,
    place: at,
  }),
  worm: wormLine,
  allySpared: ({ ally }) => `The Fremen keep the worm from ${the(ally)}.`,
  nexus: () => 'A Nexus: alliances may be made and broken.',
  allianceOffered: ({ faction, other }) => `${does(faction, 'offer')} ${the(other)} an alliance.`,
  offerWithdrawn: ({ faction, other }) => minor(`${does(faction, 'withdraw')} the offer to ${the(other)}.`),
  allied: ({ faction, other }) => `${capital(the(other))} and ${the(faction)} are now allies.`,
  allianceLeft: ({ faction, other }) => `${does(faction, 'break')} the alliance with ${the(other)}.`,
  rowDealt: ({ count }) =>
    count > 0 ? `${counted(count, 'card')} to be auctioned.` : 'There is no auction this turn.',
  cardUp: ({ number, of, card }) =>
    `Card ${number} of ${of} comes up${card ? `. Foreseen: it is ${cardName(card)}` : ''}.`,
  bid: ({ faction, amount }) => minor(`${does(faction, 'bid')} ${amount}.`),
  passed: ({ faction, on }) => minor(`${does(faction, PASSES[on][0])}${PASSES[on][1]}.`),
  cardSold: ({ faction, price, card }) =>
    `${does(faction, price > 0 ? 'buy' : 'take')} ${card ? cardName(card) : 'the card'}${forPrice(price)}.`,
  rowReturned: ({ count }) => `Bidding ends, with ${counted(count, 'card')} unsold.`,
  revived({ faction, troops, leader, price }) {
    const parts = [
      ...(troops.ordinary + troops.elite > 0 ? [troopsText(troops, faction)] : []),
      ...(leader ? [leaderName(leader)] : []),
    ];
    return `${does(faction, 'revive')} ${list(parts)}${forPrice(price)}.`;
  },
  spiceCardSeen: ({ card }) => `Foreseen: the next spice card is ${card === 'worm' ? 'a worm' : territoryName(card)}.`,
  shipped: ({ faction, troops, to, price }) => ({
    text: `${does(faction, faction === 'fremen' ? 'bring' : 'ship')} ${troopsText(troops, faction)} to ${locationName(to)}${forPrice(price)}.`,
    place: to,
  }),
  moved: movedLine,
  accompanied: ({ to, advisor }) => ({
    text: `${does(BG, 'send')} ${advisor ? 'an advisor' : 'a force'} along, to ${locationName(to)}.`,
    place: to,
  }),
  flipped: ({ territory, advisors }) => ({
    text: `The Bene Gesserit in ${territoryName(territory)} become ${advisors ? 'advisors' : 'fighters'}.`,
    place: territory,
  }),
  battle: ({ territory, aggressor, defender }) => ({
    text: `${does(aggressor, 'attack')} ${the(defender)} in ${territoryName(territory)}.`,
    place: territory,
  }),
  leaderless: ({ faction }) => `${does(faction, 'have')} no leader for this battle.`,
  voice: ({ target, play, kind }) => `The Voice orders ${the(target)} ${voiceText(play, kind)}.`,
  prescience: ({ target, element }) => `Prescience: ${the(target)} must name the ${element}.`,
  foretold: ({ faction, element, answer }) =>
    answer
      ? `${does(faction, 'answer')}: ${elementText(element, answer.value)}.`
      : minor(`${does(faction, 'answer')} in private.`),
  planLocked: ({ faction }) => minor(`${does(faction, 'lock')} a plan.`),
  planUnlocked: ({ faction }) => minor(`The plan of ${the(faction)} is unlocked.`),
  planSeen: ({ faction, plan }) => `Foreseen: ${the(faction)} will play ${planText(plan)}.`,
  planRevealed: ({ faction, plan }) => `${does(faction, 'reveal')} ${planText(plan)}.`,
  traitorCalled: ({ faction, leader }) => `Treachery! ${leaderName(leader)} is in the pay of ${the(faction)}.`,
  battleResolved: ({ report }) => ({ text: reportText(report), place: report.territory }),
  leaderDied: ({ leader }) =>
    `${capital(leaderName(leader))}${leader in LEADERS ? ` of the ${FACTIONS[LEADERS[leader as keyof typeof LEADERS].faction].name}` : ''} dies.`,
  kwisatzAwakened: () => 'The Kwisatz Haderach awakens, and may join the Atreides in battle.',
  captured: (event) => `The Harkonnen capture ${captiveText(event)}.`,
  captiveKilled: (event) => `The Harkonnen kill their captive, ${captiveText(event)}.`,
  captiveReturned: (event) => `A captive goes home: ${captiveText(event)}.`,
  asked: ({ asker, target, question }) => `${does(asker, 'ask')} ${the(target)}: “${questionText(question)}”`,
  answered: ({ faction, yes }) => `${does(faction, 'answer')} ${yes ? 'yes' : 'no'}.`,
  blocked: ({ advantage }) => `${ADVANTAGES[advantage].effect}.`,
  blockUsed: ({ advantage }) => minor(`The block on ${the(ADVANTAGES[advantage].faction)} takes effect, and is spent.`),
  karamaOffered: ({ faction, to, card }) =>
    `${does(faction, 'offer')} ${cardName(card)} to ${the(to)}, for a shipment at half price.`,
  planExposed: ({ target }) => `${capital(the(target))} must lock a plan first, and show it to the Atreides.`,
  shipmentStopped: ({ target }) => `The Guild will bring nothing from off-planet for ${the(target)} this turn.`,
  cardsTaken: (event) => `The Harkonnen take ${swapText(event)} from ${the(event.target)}.`,
  cardsGivenBack: (event) => `The Harkonnen give ${swapText(event)} to ${the(event.target)}.`,
  dealOffered: ({ deal }) => `${does(deal.from, 'offer')} ${the(deal.to)} a deal: ${dealText(deal)}.`,
  dealAccepted: ({ deal }) => `${does(deal.to, 'accept')} the deal with ${the(deal.from)}.`,
  dealEnding: ({ deal }) =>
    `${does(deal.ending ?? deal.from, 'ask')} to end the deal between ${the(deal.from)} and ${the(deal.to)}.`,
  dealEnded({ deal }) {
    if (deal.accepted) return `${capital(the(deal.from))} and ${the(deal.to)} end their deal.`;
    return deal.ending === deal.from
      ? `${does(deal.from, 'withdraw')} the offer to ${the(deal.to)}.`
      : `${does(deal.to, 'decline')} the deal with ${the(deal.from)}.`;
  },
  gameOver: ({ victory }) => ({
    text: `Victory for ${list(victory.winners.map(the))}, ${VICTORIES[victory.by]}.`,
    weight: 'heading',
  }),
};

export function eventLine(event: Event): LogLine | null {
  const line = (LINES[event.type] as (event: Event) => LogLine | string | null)(event);
  return typeof line === 'string' ? { text: line } : line;
}
