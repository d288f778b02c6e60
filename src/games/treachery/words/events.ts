import { type LogLine, listOf, type Message, type Phrase, type Result, who } from 'turnhall/sdk';
import { ADVANTAGES, BG, FACTION_IDS, KWISATZ, LEADERS } from '../data/index.ts';
import { totalOf } from '../rules/board.ts';
import { msg } from '../text.ts';
import type { BattleReport, Event, EventOf, View } from '../types/index.ts';
import {
  advantageText,
  cardList,
  cardName,
  dealText,
  dialText,
  elementText,
  kindName,
  leaderName,
  listedFaction,
  locationName,
  originOf,
  planText,
  territoryName,
  troopsText,
} from './names.ts';
import { questionText } from './questions.ts';

function minor(text: Phrase): LogLine {
  return { text, weight: 'minor' };
}

function paymentLine({ from, to, amount, reason, at }: EventOf<'paid'>): LogLine | Phrase | null {
  if (from !== 'bank' && to !== 'bank') {
    if (reason === 'bribe') return msg('event.paid.bribe', { from, to, amount });
    return reason === 'gift'
      ? msg('event.paid.gift', { from, to, amount })
      : minor(msg('event.paid.player', { from, to, amount }));
  }
  if (from !== 'bank') return minor(msg('event.paid.bank', { from, amount, reason }));
  if (to === 'bank') return null;
  if (at)
    return {
      text: msg('event.paid.collected', { to, amount, reason, place: locationName(at) }),
      place: at,
    };
  return msg('event.paid.received', { to, amount, reason });
}

function reportText({ outcome, sides, winner, territory }: BattleReport): Phrase {
  const place = territoryName(territory);
  if (outcome === 'explosion') return msg('event.report.explosion', { place });
  if (!winner) return msg('event.report.bothLeaders', { place });
  if (outcome === 'traitor') return msg('event.report.traitor', { winner, place });
  const [high, low] = sides.map(({ total }) => total ?? 0).sort((a, b) => b - a);
  return msg('event.report.ordinary', {
    winner,
    place,
    high: dialText(high),
    low: dialText(low),
    tie: high === low,
  });
}

function wormLine({ territory, how }: EventOf<'worm'>): LogLine {
  if (!territory) return minor(msg('event.worm'));
  return {
    text: msg('event.worm.rises', { how, faction: 'fremen', territory: territoryName(territory) }),
    place: territory,
  };
}

function movedLine({ faction, from, to, by, price }: EventOf<'moved'>): LogLine {
  const forces = msg('advice.forcesFrom', { forces: troopsText(totalOf(from), faction), origin: originOf(from) });
  if (!to) return { text: msg('event.returned', { faction, forces, price }), place: from[0].at };

  return { text: msg('event.moved', { by, faction, forces, to: locationName(to), price }), place: to };
}

function captiveText({ owner, leader }: EventOf<'captured' | 'captiveKilled' | 'captiveReturned'>): Phrase {
  return leader ? leaderName(leader) : msg('event.unknownCaptive', { owner });
}

function swapText({ count, cards }: EventOf<'cardsTaken' | 'cardsGivenBack'>): Phrase {
  return cards ? cardList(cards) : msg('name.cards', { count });
}

const LINES: {
  [Type in Event['type']]: (event: EventOf<Type>) => LogLine | Phrase | null;
} = {
  seated: ({ seat, faction }) => ({ text: msg('event.seated', { player: who(seat), faction }) }),
  predicted: ({ prediction }) =>
    prediction
      ? msg('event.predicted', { faction: BG, winner: prediction.faction, turn: prediction.turn })
      : msg('event.predicted.secret', { faction: BG }),
  traitorsDealt: ({ faction, leaders }) =>
    minor(msg('event.traitorsDealt', { faction, list: listOf(leaders.map(leaderName)) })),
  traitorPicked: ({ faction, leader }) =>
    minor(
      leader
        ? msg('event.traitorPickedWithLeader', { faction, leader: leaderName(leader) })
        : msg('event.traitorPicked', { faction }),
    ),
  placed: ({ faction, groups }) =>
    msg('event.placed', {
      faction,
      list: listOf(
        groups.map((group) =>
          msg('name.forcesIn', { forces: troopsText(group, faction), place: locationName(group.at) }),
        ),
      ),
    }),
  phase: ({ turn, phase }) => ({ text: msg('event.phase', { turn, phase: msg(`phase.${phase}`) }), weight: 'heading' }),
  paid: paymentLine,
  forcesLost: ({ faction, group, cause }) => ({
    text: msg('event.forcesLost', {
      faction,
      forces: troopsText(group, faction),
      cause,
      place: locationName(group.at),
    }),
    place: group.at,
  }),
  spiceLost: ({ at, amount, cause }) => ({
    text: msg('event.spiceLost', { amount, place: locationName(at), cause }),
    place: at,
  }),
  cardDrawn: ({ faction, card }) =>
    minor(
      card ? msg('event.cardDrawnWithCard', { faction, card: cardName(card) }) : msg('event.cardDrawn', { faction }),
    ),
  cardPlayed: ({ faction, card, purpose }) =>
    msg('event.cardPlayed', {
      faction,
      card: cardName(card),
      asKarama: purpose !== 'effect' && card !== 'karama',
      purpose,
    }),
  cardsDiscarded: ({ faction, cards }) => minor(msg('event.cardsDiscarded', { faction, cards: cardList(cards) })),
  reshuffled: ({ deck }) => minor(msg('event.reshuffled', { deck })),
  stormDialled: ({ dials }) =>
    msg('event.stormDialled', {
      list: listOf(dials.map(({ faction, dial }) => msg('event.dialBy', { dial, faction }))),
    }),
  stormCardSeen: ({ distance }) => msg('event.stormCardSeen', { distance }),
  stormDistance: ({ distance, by }) => msg('event.stormDistance', { by, distance }),
  shieldWallDestroyed: () => ({
    text: msg('event.shieldWallDestroyed'),
    place: 'shield-wall',
  }),
  stormMoved: ({ from, to, first }) =>
    msg('event.stormMoved', { starts: from === null, stays: from === to, to, first }),
  spiceBlow: ({ at, amount, inStorm }) => ({
    text: inStorm
      ? msg('event.spiceBlow', { place: locationName(at) })
      : msg('event.spiceBlow.spiceBlows', { amount, place: locationName(at) }),
    place: at,
  }),
  worm: wormLine,
  allySpared: ({ ally }) => msg('event.allySpared', { faction: 'fremen', ally }),
  nexus: () => msg('event.nexus'),
  allianceOffered: ({ faction, other }) => msg('event.allianceOffered', { faction, other }),
  offerWithdrawn: ({ faction, other }) => minor(msg('event.offerWithdrawn', { faction, other })),
  allied: ({ faction, other }) => msg('event.allied', { other, faction }),
  allianceLeft: ({ faction, other }) => msg('event.allianceLeft', { faction, other }),
  rowDealt: ({ count }) => (count > 0 ? msg('event.rowDealt', { count }) : msg('event.rowDealt.thereIs')),
  cardUp: ({ number, of, card }) =>
    card ? msg('event.cardUpWithCard', { number, of, card: cardName(card) }) : msg('event.cardUp', { number, of }),
  bid: ({ faction, amount }) => minor(msg('event.bid', { faction, amount })),
  passed: ({ faction, on }) => minor(msg('event.passed', { on, faction })),
  cardSold: ({ faction, price, card }) =>
    card
      ? msg('event.cardSoldWithCard', { price, faction, card: cardName(card) })
      : msg('event.cardSold', { price, faction }),
  rowReturned: ({ count }) => msg('event.rowReturned', { count }),
  revived({ faction, troops, leader, price }) {
    const parts = [
      ...(troops.ordinary + troops.elite > 0 ? [troopsText(troops, faction)] : []),
      ...(leader ? [leaderName(leader)] : []),
    ];
    return msg('event.revived', { faction, list: listOf(parts), price });
  },
  spiceCardSeen: ({ card }) =>
    card === 'worm'
      ? msg('event.spiceCardSeenWithWorm')
      : msg('event.spiceCardSeen', { territory: territoryName(card) }),
  shipped: ({ faction, troops, to, price }) => ({
    text: msg('event.shipped', { faction, forces: troopsText(troops, faction), to: locationName(to), price }),
    place: to,
  }),
  moved: movedLine,
  accompanied: ({ to, advisor }) => ({
    text: msg('event.accompanied', { faction: BG, advisor, to: locationName(to) }),
    place: to,
  }),
  flipped: ({ territory, advisors }) => ({
    text: msg('event.flipped', { faction: BG, territory: territoryName(territory), advisors }),
    place: territory,
  }),
  battle: ({ territory, aggressor, defender }) => ({
    text: msg('event.battle', { aggressor, defender, territory: territoryName(territory) }),
    place: territory,
  }),
  leaderless: ({ faction }) => msg('event.leaderless', { faction }),
  voice: ({ target, play, kind }) => msg('event.voice', { target, kindId: kind, kind: kindName(kind), play }),
  prescience: ({ target, element }) => msg('event.prescience', { target, element }),
  foretold: ({ faction, element, answer }) =>
    answer
      ? msg('event.foretold', { faction, answer: elementText(element, answer.value) })
      : minor(msg('event.foretold.secret', { faction })),
  planLocked: ({ faction }) => minor(msg('event.planLocked', { faction })),
  planUnlocked: ({ faction }) => minor(msg('event.planUnlocked', { faction })),
  planSeen: ({ faction, plan }) => msg('event.planSeen', { faction, plan: planText(plan) }),
  planRevealed: ({ faction, plan }) => msg('event.planRevealed', { faction, plan: planText(plan) }),
  traitorCalled: ({ faction, leader }) => msg('event.traitorCalled', { leader: leaderName(leader), faction }),
  battleResolved: ({ report }) => ({ text: reportText(report), place: report.territory }),
  leaderDied: ({ leader }) =>
    leader === KWISATZ
      ? msg('event.kwisatzDied')
      : msg('event.leaderDied', { leader: leaderName(leader), faction: LEADERS[leader].faction }),
  kwisatzAwakened: () => msg('event.kwisatzAwakened', { faction: 'atreides' }),
  captured: (event) => msg('event.captured', { faction: 'harkonnen', captive: captiveText(event) }),
  captiveKilled: (event) => msg('event.captiveKilled', { faction: 'harkonnen', captive: captiveText(event) }),
  captiveReturned: (event) => msg('event.captiveReturned', { captive: captiveText(event) }),
  asked: ({ asker, target, question }) => msg('event.asked', { asker, target, question: questionText(question) }),
  answered: ({ faction, yes }) => msg('event.answered', { faction, yes }),
  blocked: ({ advantage }) => msg('event.blocked', { effect: advantageText(advantage) }),
  blockUsed: ({ advantage }) => minor(msg('event.blockUsed', { faction: ADVANTAGES[advantage].faction })),
  karamaOffered: ({ faction, to, card }) => msg('event.karamaOffered', { faction, card: cardName(card), to }),
  planExposed: ({ target }) => msg('event.planExposed', { target, faction: 'atreides' }),
  shipmentStopped: ({ target }) => msg('event.shipmentStopped', { faction: 'guild', target }),
  cardsTaken: (event) =>
    msg('event.cardsTaken', { faction: 'harkonnen', cards: swapText(event), target: event.target }),
  cardsGivenBack: (event) =>
    msg('event.cardsGivenBack', { faction: 'harkonnen', cards: swapText(event), target: event.target }),
  dealOffered: ({ deal }) => msg('event.dealOffered', { from: deal.from, to: deal.to, deal: dealText(deal) }),
  dealAccepted: ({ deal }) => msg('event.dealAccepted', { to: deal.to, from: deal.from }),
  dealEnding: ({ deal }) => msg('event.dealEnding', { asker: deal.ending ?? deal.from, from: deal.from, to: deal.to }),
  dealEnded({ deal }) {
    if (deal.accepted) return msg('event.dealEnded', { from: deal.from, to: deal.to });
    return deal.ending === deal.from
      ? msg('event.dealEnded.withdrawOffer', { from: deal.from, to: deal.to })
      : msg('event.dealEnded.declineDeal', { to: deal.to, from: deal.from });
  },
  gameOver: ({ victory }) => ({
    text: msg('event.gameOver', { winners: listOf(victory.winners.map(listedFaction)), by: victory.by }),
    weight: 'heading',
  }),
};

export function eventLine(event: Event): LogLine | null {
  const line = (LINES[event.type] as (event: Event) => LogLine | Phrase | null)(event);
  return line === null || (typeof line === 'object' && 'text' in line) ? line : { text: line };
}

const FACTION_OF = new Map(FACTION_IDS.map((faction) => [msg(`faction.${faction}`).id, faction]));

/** The log sets an emblem beside each faction's name. */
export function logLine(event: Event): LogLine | null {
  const withEmblem = (_key: string, part: Message | null): Phrase | null => {
    const icon = part && FACTION_OF.get(part.id);
    return icon ? { icon, label: part } : part;
  };
  return JSON.parse(JSON.stringify(eventLine(event)), withEmblem);
}

export function resultText({ winners }: Result, view: View): Phrase {
  const named = winners.map((seat) => msg('result.winner', { player: who(seat), faction: view.players[seat].faction }));
  return msg('result.text', {
    winners: listOf(named),
    alone: winners.length === 1,
    turn: view.turn,
    by: view.victory?.by ?? 'strongholds',
  });
}
