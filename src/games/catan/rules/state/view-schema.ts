import * as z from 'zod';
import {
  COLOURS,
  DEV_CARDS,
  HARBOURS,
  PHASES,
  PIECES,
  PLAYABLE_CARDS,
  RESOURCES,
  TERRAINS,
} from '../components/names.ts';
import { settledOptions } from './options.ts';

const count = z.int().min(0);
const seat = count;
const ids = z.array(count);
const cards = z.record(z.enum(RESOURCES), count);
const devCards = z.array(z.enum(DEV_CARDS));
const terms = z.object({ give: cards, take: cards });

const obstacle = z.union([
  z.object({
    code: z.enum([
      'notYourMove',
      'deckEmpty',
      'bankEmpty',
      'cardAlreadyPlayed',
      'onlyKnightBeforeRoll',
      'tradeIsOff',
      'noOffersLeft',
      'emptyHand',
    ]),
  }),
  z.object({ code: z.literal('notNow'), phase: z.enum(PHASES) }),
  z.object({ code: z.literal('missingCards'), missing: cards }),
  z.object({ code: z.enum(['noPieceLeft', 'noSpot']), piece: z.enum(PIECES) }),
  z.object({ code: z.enum(['cardNotHeld', 'cardTooNew']), card: z.enum(PLAYABLE_CARDS) }),
]);

const player = z.object({
  colour: z.enum(COLOURS),
  /** Vertices and edges by id, each list in the order of building. */
  settlements: ids,
  cities: ids,
  roads: ids,
  handSize: count,
  devCardCount: count,
  knights: count,
  roadLength: count,
  /** The fewest cards of each resource that buy one from the bank. */
  rates: cards,
  /** Cards still to discard for this 7. */
  owes: count,
  /** Points by source. `total` leaves out the cards while they are hidden. */
  points: z.object({
    settlements: count,
    cities: count,
    longestRoad: count,
    largestArmy: count,
    victoryCards: count.nullable(),
    total: count,
  }),
  /** These three are null unless the viewer may see them. `devCards` leaves out `newDevCards`, bought this turn. */
  hand: cards.nullable(),
  devCards: devCards.nullable(),
  newDevCards: devCards.nullable(),
});

const offer = z.object({
  id: count,
  /** From the active player's side. */
  ...terms.shape,
  /** One for each addressee. A counter-offer is from its sender's side. */
  answers: z.array(
    z.object({ seat, answer: z.enum(['waiting', 'accepted', 'rejected', 'countered']), counter: terms.nullable() }),
  ),
});

export const viewSchema = z.object({
  options: settledOptions,
  size: z.enum(['base', 'large']),
  /** In canonical order. A desert's number is 0. */
  hexes: z.array(z.object({ terrain: z.enum(TERRAINS), number: count })),
  harbours: z.array(z.enum(HARBOURS)),
  robber: count,
  players: z.array(player),
  bank: cards,
  deckSize: count,
  playedCards: z.record(z.enum(PLAYABLE_CARDS), count),
  longestRoad: seat.nullable(),
  largestArmy: seat.nullable(),

  phase: z.enum(PHASES),
  /** Counted from 1, and 0 during set-up. */
  turn: count,
  /** Whose turn it is, or in a special build phase, whose has just ended. */
  active: seat,
  /** The active player, except in a special build slot. */
  mover: seat,
  rolled: z.boolean(),
  /** The latest roll, which may be from an earlier turn. */
  dice: z.tuple([count, count]).nullable(),
  /** How often each total has come up, by total. */
  rolls: z.array(count),
  devCardPlayed: z.boolean(),
  devCardsBought: count,
  freeRoads: count,
  offersLeft: count,
  offersMade: count,
  offer: offer.nullable(),
  winner: seat.nullable(),

  /** Why the viewer cannot do each thing now, or null if they can. Null for a viewer without a seat. */
  obstacles: z.record(z.enum([...PIECES, 'devCard', ...PLAYABLE_CARDS, 'offer']), obstacle.nullable()).nullable(),
});

export type View = z.infer<typeof viewSchema>;
export type PlayerView = z.infer<typeof player>;
export type OfferView = z.infer<typeof offer>;
/** A refusal that does not depend on where or how a thing is tried. */
export type Obstacle = z.infer<typeof obstacle>;
