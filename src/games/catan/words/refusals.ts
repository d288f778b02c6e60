import { counted, type Phrase, phrase, who } from 'turnhall/sdk';
import { type Phase, PIECE_LIMITS, type Piece } from '../rules/names.ts';
import type { Refusal } from '../rules/refusals.ts';
import { CARD_NAMES, cardsText, harbourName } from './names.ts';

const NOT_NOW: Record<Phase, string> = {
  setupSettlement: 'Place your starting settlement first.',
  setupRoad: 'Place your starting road first.',
  preRoll: 'Roll the dice first.',
  discard: 'Everyone with too many cards must discard first.',
  moveRobber: 'Move the robber first.',
  rob: 'Choose someone to rob first.',
  freeRoads: 'Place your free roads first.',
  main: 'That time has passed: now you may build, trade, play a card or end your turn.',
  trade: 'Close your open offer first.',
  specialBuild: 'Between turns you may only build and buy development cards.',
  over: 'The game is over.',
};

const NO_SPOT: Record<Piece, string> = {
  road: 'There is nowhere for you to put a road.',
  settlement: 'Your roads reach no corner with room for a settlement.',
  city: 'You have no settlement to turn into a city.',
};

const PLAIN = {
  notYourMove: 'It is not your move.',
  deckEmpty: 'There are no development cards left.',
  bankEmpty: 'The bank has no cards left.',
  cardAlreadyPlayed: 'You have already played a development card this turn.',
  onlyKnightBeforeRoll: 'At this table only a Knight may be played before the roll.',
  tradeIsOff: 'Trade between players is off at this table.',
  noOffersLeft: 'You have made all the offers that one turn allows.',
  emptyHand: 'You have no cards to offer.',
  noSuchEdge: 'Those two points are not the ends of an edge of the board.',
  noSuchHex: 'There is no such hex on the board.',
  hexNamesDisagree: 'The row and cell name one hex, and the centre another.',
  edgeTaken: 'There is already a road there.',
  vertexTaken: 'There is already a building there.',
  tooClose: 'That corner is next to another building.',
  roadUnconnected: "A road must join your own road or building, and cannot pass an opponent's building.",
  roadAwayFromSettlement: 'The road must touch the settlement you have just placed.',
  settlementUnconnected: 'A settlement must stand on one of your roads.',
  noSettlementThere: 'A city must replace one of your own settlements.',
  robberMustMove: 'The robber must move to a different hex.',
  nothingToDiscard: 'You have nothing to discard.',
  nameTwoResources: 'Name two cards to take from the bank.',
  sameResource: 'You cannot give and take the same resource.',
  oneSidedTrade: 'Each side of a trade needs at least one card.',
  addresseeTwice: 'The offer names the same player twice.',
  notAddressed: 'This offer was not made to you.',
  alreadyAnswered: 'You have already answered this offer.',
  notYourOffer: 'Only the player who made the offer can close it.',
};

export function refusalText(refusal: Refusal): Phrase {
  switch (refusal.code) {
    case 'notNow':
      return NOT_NOW[refusal.phase];
    case 'missingCards':
      return `You need ${cardsText(refusal.missing, true)}.`;
    case 'noPieceLeft':
      return `All ${PIECE_LIMITS[refusal.piece]} of your ${refusal.piece} pieces are on the board.`;
    case 'noSpot':
      return NO_SPOT[refusal.piece];
    case 'cardNotHeld':
      return `You have no ${CARD_NAMES[refusal.card]} card.`;
    case 'cardTooNew':
      return `You bought this ${CARD_NAMES[refusal.card]} card this turn, so it must wait for your next.`;
    case 'badPreset':
      return `The preset cannot be used: ${refusal.fault}.`;
    case 'headToHeadNeedsTwo':
      return `Head to head is for two seats, not ${refusal.seats}.`;
    case 'wrongColour':
      return `The action says it is from ${refusal.named}, but you are ${refusal.own}.`;
    case 'noSuchOpponent':
      return `You have no ${refusal.colour} opponent.`;
    case 'noSuchVertex':
      return `(${refusal.x}, ${refusal.y}) is not a corner of any hex on the board.`;
    case 'wrongPiece':
      return `You must place a ${refusal.due} now.`;
    case 'wrongDiscardCount':
      return `You must discard ${counted(refusal.owed, 'card')}, not ${refusal.named}.`;
    case 'friendlyRobber':
      return phrase`The friendly robber spares ${who(refusal.seat)}, who shows 2 points or fewer.`;
    case 'notBesideRobber':
      return phrase`${who(refusal.seat)} has no building on the robber's hex.`;
    case 'nothingToSteal':
      return phrase`${who(refusal.seat)} has no card to steal.`;
    case 'notAgreed':
      return phrase`${who(refusal.seat)} has not agreed to a trade.`;
    case 'bankLacks':
      return `The bank has ${refusal.left === 0 ? 'no' : `only ${refusal.left}`} ${refusal.resource}.`;
    case 'noHarbour':
      return `You have no building on a ${harbourName(refusal.harbour)}.`;
    case 'wrongHarbour':
      return `The ${harbourName(refusal.harbour)} takes only ${refusal.harbour}.`;
    case 'offerClosed':
      return refusal.offerId === null ? 'No offer is open.' : 'That offer is no longer open.';
    default:
      return PLAIN[refusal.code];
  }
}
