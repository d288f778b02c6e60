import type { Message, Seat } from 'turnhall/sdk';
import type { Colour, Harbour, Piece, Resource } from '../components/names.ts';
import type { Obstacle } from './view-schema.ts';

export type Refusal =
  | Obstacle
  | { code: 'badPreset'; fault: Message }
  | { code: 'headToHeadNeedsTwo'; seats: number }
  | { code: 'wrongColour'; named: Colour; own: Colour }
  | { code: 'noSuchOpponent'; colour: Colour }
  | { code: 'noSuchVertex'; x: number; y: number }
  | { code: 'wrongPiece'; due: Piece }
  | { code: 'wrongDiscardCount'; owed: number; named: number }
  | { code: 'friendlyRobber' | 'notBesideRobber' | 'nothingToSteal' | 'notAgreed'; seat: Seat }
  | { code: 'bankLacks'; resource: Resource; left: number }
  | { code: 'noHarbour' | 'wrongHarbour'; harbour: Harbour }
  | { code: 'offerClosed'; offerId: number | null }
  | {
      code:
        | 'noSuchEdge'
        | 'noSuchHex'
        | 'hexNamesDisagree'
        | 'edgeTaken'
        | 'vertexTaken'
        | 'tooClose'
        | 'roadUnconnected'
        | 'roadAwayFromSettlement'
        | 'settlementUnconnected'
        | 'noSettlementThere'
        | 'robberMustMove'
        | 'nothingToDiscard'
        | 'nameTwoResources'
        | 'sameResource'
        | 'oneSidedTrade'
        | 'wrongRate'
        | 'addresseeTwice'
        | 'notAddressed'
        | 'alreadyAnswered'
        | 'notYourOffer';
    };
