import type { Seat } from 'turnhall/sdk';
import type { Cards } from '../components/cards.ts';
import type { Award, DevCard, Piece, PlayableCard, Resource } from '../components/names.ts';

/** Cards that one hex gave to one seat. */
export interface Gain {
  seat: Seat;
  hex: number;
  resource: Resource;
  count: number;
}

/** `give` and `take` are always from the side of `seat`. A null card is one that the viewer may not see. */
export type CatanEvent =
  | { type: 'turnBegan'; seat: Seat; turn: number }
  | { type: 'specialBuildBegan'; seat: Seat }
  /** `at` is an edge for a road, and otherwise a vertex. */
  | { type: 'built'; seat: Seat; piece: Piece; at: number; free: boolean }
  | { type: 'startingCards'; seat: Seat; gains: Gain[] }
  | { type: 'rolled'; seat: Seat; dice: [number, number] }
  /** `blocked` is a hex that the robber kept from paying. The bank ran out of what is `short`. */
  | { type: 'produced'; gains: Gain[]; blocked: number | null; short: Resource[] }
  | { type: 'discarded'; seat: Seat; cards: Cards }
  | { type: 'robberMoved'; seat: Seat; from: number; to: number; terrain: Resource | 'desert'; number: number }
  | { type: 'robbed'; seat: Seat; victim: Seat; resource: Resource | null }
  | { type: 'boughtDevCard'; seat: Seat; card: DevCard | null }
  | { type: 'playedDevCard'; seat: Seat; card: PlayableCard }
  | { type: 'tookPlenty'; seat: Seat; cards: Cards }
  /** `taken` has a count for every seat. */
  | { type: 'monopolised'; seat: Seat; resource: Resource; taken: number[] }
  | { type: 'tradedWithBank'; seat: Seat; give: Cards; take: Cards }
  | { type: 'offered'; seat: Seat; offerId: number; give: Cards; take: Cards; to: Seat[] }
  | { type: 'accepted'; seat: Seat; give: Cards; take: Cards }
  | { type: 'rejected'; seat: Seat }
  | { type: 'countered'; seat: Seat; give: Cards; take: Cards }
  | { type: 'traded'; seat: Seat; partner: Seat; give: Cards; take: Cards }
  | { type: 'offerClosed'; seat: Seat; reason: 'cancelled' | 'rejected' }
  /** `size` is the new holder's road length or army. */
  | { type: 'awardMoved'; award: Award; from: Seat | null; to: Seat | null; size: number }
  | { type: 'won'; seat: Seat; points: number };
