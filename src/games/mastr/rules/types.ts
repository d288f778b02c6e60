import type { Seat } from 'turnhall/sdk';
import type * as z from 'zod';
import type { Card } from './cards.ts';
import type * as schemas from './schemas.ts';

export type Skirmish = z.infer<typeof schemas.skirmish>;
export type Battle = z.infer<typeof schemas.battle>;
export type Commit = z.infer<typeof schemas.action>;
export type DuelView = z.infer<typeof schemas.view>;

export interface Duel {
  /** Top first. */
  deck: Card[];
  /** Each in the order its cards arrived. */
  hands: Card[][];
  parties: (Card[] | null)[];
  discards: Card[];
  scores: number[];
  battles: Battle[];
}

export type DuelEvent =
  | { type: 'battleBegan'; number: number }
  | { type: 'committed'; seat: Seat }
  | ({ type: 'skirmish'; index: number } & Skirmish)
  | { type: 'battleWon'; winner: Seat; points: number[]; scores: number[] }
  | { type: 'reshuffled'; count: number }
  | { type: 'drew'; seat: Seat; count: number; cards: Card[] | null };

export type DuelRefusal =
  | { code: 'alreadyCommitted' }
  | { code: 'partySize'; size: number }
  | { code: 'repeatedCard'; card: Card }
  | { code: 'notInHand'; card: Card };

export interface Mastr {
  state: Duel;
  options: z.infer<typeof schemas.options>;
  preset: z.infer<typeof schemas.preset>;
  action: Commit;
  view: DuelView;
  /** Any three of these cards, in any order. */
  choices: { hand: Card[] };
  event: DuelEvent;
  refusal: DuelRefusal;
}
