import type { Cards } from '../components/cards.ts';
import type { Action } from './actions.ts';

/** What a seat may do. Directives that are too many to list are described. */
export interface Choices {
  /** Ready to send. A knight is listed without a destination, and a bank trade at the best rate. */
  actions: readonly Action[];
  /** `dropResources`: this many cards out of this hand. */
  discard: { count: number; from: Cards } | null;
  /** `offerTrade`: any of these cards for any others. */
  offer: { from: Cards } | null;
  /** `counterTrade`, likewise. */
  counter: { from: Cards; offerId: number } | null;
}
