import { listOf, type Message, type Phrase, who } from 'turnhall/sdk';
import type { Cards } from '../rules/components/cards.ts';
import { PIECE_LIMITS, RESOURCES } from '../rules/components/names.ts';
import type { Refusal } from '../rules/state/refusals.ts';
import { msg } from '../text.ts';
import { cardTitle, resourceName } from './names.ts';

function moreCards(cards: Cards): Phrase {
  const missing = RESOURCES.filter((resource) => cards[resource] > 0);
  return listOf(
    missing.map((kind) => msg('cards.more', { count: cards[kind], resource: resourceName(kind, cards[kind]) })),
  );
}

export function refusalText(refusal: Refusal): Message {
  switch (refusal.code) {
    case 'notNow':
      return msg(`refusal.notNow.${refusal.phase}`);
    case 'missingCards':
      return msg('refusal.missingCards', { cards: moreCards(refusal.missing) });
    case 'noPieceLeft':
      return msg(`refusal.noPieceLeft.${refusal.piece}`, { limit: PIECE_LIMITS[refusal.piece] });
    case 'noSpot':
      return msg(`refusal.noSpot.${refusal.piece}`);
    case 'cardNotHeld':
    case 'cardTooNew':
      return msg(`refusal.${refusal.code}`, { card: cardTitle(refusal.card) });
    case 'badPreset':
      return msg('refusal.badPreset', { fault: refusal.fault });
    case 'headToHeadNeedsTwo':
      return msg('refusal.headToHeadNeedsTwo', { seats: refusal.seats });
    case 'wrongColour':
      return msg('refusal.wrongColour', { named: msg(`colour.${refusal.named}`), own: msg(`colour.${refusal.own}`) });
    case 'noSuchOpponent':
      return msg('refusal.noSuchOpponent', { colour: msg(`colour.${refusal.colour}`) });
    case 'noSuchVertex':
      return msg('refusal.noSuchVertex', { x: String(refusal.x), y: String(refusal.y) });
    case 'wrongPiece':
      return msg(`refusal.wrongPiece.${refusal.due}`);
    case 'wrongDiscardCount':
      return msg('refusal.wrongDiscardCount', { owed: refusal.owed, named: refusal.named });
    case 'friendlyRobber':
    case 'notBesideRobber':
    case 'nothingToSteal':
    case 'notAgreed':
      return msg(`refusal.${refusal.code}`, { player: who(refusal.seat) });
    case 'bankLacks':
      return msg('refusal.bankLacks', { left: refusal.left, resource: resourceName(refusal.resource, refusal.left) });
    case 'noHarbour':
    case 'wrongHarbour':
      if (refusal.harbour === '3to1') return msg('refusal.noHarbour.any');
      return msg(`refusal.${refusal.code}`, { resource: resourceName(refusal.harbour) });
    case 'offerClosed':
      return msg(refusal.offerId === null ? 'refusal.offerClosed.none' : 'refusal.offerClosed');
    default:
      return msg(`refusal.${refusal.code}`);
  }
}
