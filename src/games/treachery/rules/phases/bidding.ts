import type { Faction } from '../../data/index.ts';
import type { Auction, Orders, State } from '../../types/index.ts';
import { dealCard, drawCard, hasRoom } from '../hands.ts';
import { checkKarama, karamaCards, playKarama, spendBlock } from '../karama.ts';
import { nextAfter, plays, seatsOf } from '../players.ts';
import { seers } from '../sight.ts';
import { allyShare, checkFunds, fundsOf, payJointly } from '../spice.ts';
import { type Fx, next, pause, present, type StepRules } from '../steps.ts';

export function biddingPhase(game: State, fx: Fx): void {
  for (const faction of game.factions) {
    const card = hasRoom(game, faction) && drawCard(game, fx);
    if (card) game.row.push(card);
  }
  game.auction = {
    number: 1,
    dealt: game.row.length,
    up: false,
    seen: false,
    opener: null,
    lastBuyer: null,
    bid: null,
    passed: [],
  };
  fx.log?.announce({ type: 'rowDealt', count: game.row.length });
  prepareCard(game, fx);
}

function prepareCard(game: State, fx: Fx): void {
  if (game.row.length > 0 && game.factions.some((faction) => hasRoom(game, faction)))
    next(game, pause('card'), { kind: 'nextCard' });
  else endBidding(game, fx);
}

function dropOrders(game: State, scope: Orders['passAuction']): void {
  for (const faction of game.factions) {
    const player = game.players[faction];
    if (player.orders.passAuction === scope) player.orders = { ...player.orders, passAuction: 'no' };
  }
}

export function dropAuctionOrders(game: State): void {
  dropOrders(game, 'card');
  dropOrders(game, 'phase');
}

function endBidding(game: State, fx: Fx): void {
  if (game.row.length > 0) fx.log?.announce({ type: 'rowReturned', count: game.row.length });
  game.deck.unshift(...game.row);
  game.row = [];
  game.auction = null;
  dropAuctionOrders(game);
}

function pass(auction: Auction, faction: Faction, fx: Fx): void {
  auction.passed.push(faction);
  fx.log?.announce({ type: 'passed', faction, on: 'bid' });
}

/** Gives the turn to this faction, or passes for it by its standing order. */
function callOn(game: State, faction: Faction, fx: Fx): void {
  if (game.players[faction].orders.passAuction === 'no') {
    next(game, { kind: 'bid', faction });
    return;
  }
  pass(present(game.auction), faction, fx);
  goRound(game, faction, fx);
}

function goRound(game: State, last: Faction, fx: Fx): void {
  const { bid, passed } = present(game.auction);
  const bidder = nextAfter(
    game,
    last,
    (faction) => faction !== bid?.faction && !passed.includes(faction) && hasRoom(game, faction),
  );
  if (bidder) callOn(game, bidder, fx);
  else if (!bid) endBidding(game, fx);
  else if (game.backing?.karama) playKarama(game, bid.faction, game.backing.karama, { use: 'bid' }, fx);
  else sellCard(game, bid.faction, bid.amount, present(game.backing).fromAlly, fx);
}

function clearBids(game: State, auction: Auction): void {
  auction.bid = null;
  auction.passed = [];
  game.backing = null;
}

export function sellCard(game: State, buyer: Faction, price: number, fromAlly: number, fx: Fx): void {
  const auction = present(game.auction);
  const card = present(game.row.shift());
  game.players[buyer].hand.push(card);
  const sold = { type: 'cardSold', faction: buyer, price } as const;
  fx.log?.confide(
    seatsOf(game, [buyer, ...(auction.seen ? seers(game, 'showAuction') : [])]),
    { ...sold, card },
    { ...sold, card: null },
  );

  const toEmperor =
    price > 0 && buyer !== 'emperor' && plays(game, 'emperor') && !spendBlock(game, 'auctionIncome', fx);
  payJointly(game, buyer, price, fromAlly, () => (toEmperor ? 'emperor' : 'bank'), 'card', fx);
  if (buyer === 'harkonnen' && hasRoom(game, buyer) && !spendBlock(game, 'freeCard', fx)) dealCard(game, buyer, fx);

  clearBids(game, auction);
  auction.number++;
  auction.up = false;
  auction.seen = false;
  auction.lastBuyer = buyer;
  dropOrders(game, 'card');
  prepareCard(game, fx);
}

/** The Karama behind a winning bid was cancelled: the bidder pays after all, or the card is auctioned afresh. */
export function collectOnBid(game: State, fx: Fx): void {
  const auction = present(game.auction);
  const { faction, amount } = present(auction.bid);
  const funds = fundsOf(game, faction);
  if (checkFunds('bid', funds, amount)) {
    clearBids(game, auction);
    callOn(game, present(auction.opener), fx);
  } else {
    sellCard(game, faction, amount, allyShare(funds, amount), fx);
  }
}

function lowestBid(game: State): number {
  return (game.auction?.bid?.amount ?? 0) + 1;
}

export const biddingSteps: StepRules<'nextCard' | 'bid'> = {
  nextCard: {
    run(game, _step, fx) {
      const auction = present(game.auction);
      auction.opener = present(nextAfter(game, auction.opener, (faction) => hasRoom(game, faction)));
      auction.up = true;
      auction.seen = plays(game, 'atreides') && !spendBlock(game, 'auctionSight', fx);
      const up = { type: 'cardUp', number: auction.number, of: auction.dealt } as const;
      fx.log?.confide(
        seatsOf(game, auction.seen ? seers(game, 'showAuction') : []),
        { ...up, card: game.row[0] },
        { ...up, card: null },
      );
      callOn(game, auction.opener, fx);
    },
  },

  bid: {
    seconds: 30,
    who: (_game, { faction }) => faction,
    choices(game, me) {
      const funds = fundsOf(game, me);
      return {
        kind: 'bid',
        mayPass: true,
        min: lowestBid(game),
        max: funds.own + funds.ally,
        funds,
        karama: karamaCards(game, me),
      };
    },
    answers: {
      pass: {
        apply(game, me, _action, fx) {
          pass(present(game.auction), me, fx);
          goRound(game, me, fx);
        },
      },
      bid: {
        check(game, me, { amount, fromAlly, karama }) {
          if (amount < lowestBid(game)) return { code: 'bidTooLow', amount, min: lowestBid(game) };
          return karama ? checkKarama(game, me, karama) : checkFunds('bid', fundsOf(game, me), amount, fromAlly);
        },
        apply(game, me, { amount, fromAlly, karama }, fx) {
          const auction = present(game.auction);
          auction.bid = { faction: me, amount };
          auction.passed = [];
          game.backing = karama
            ? { fromAlly: 0, karama }
            : { fromAlly: allyShare(fundsOf(game, me), amount, fromAlly), karama: null };
          fx.log?.announce({ type: 'bid', faction: me, amount });
          goRound(game, me, fx);
        },
      },
      takeCard: {
        check: (game, me, { card }) => checkKarama(game, me, card),
        apply: (game, me, { card }, fx) => playKarama(game, me, card, { use: 'take' }, fx),
      },
    },
  },
};
