import type { Seat } from 'turnhall/sdk';
import { total } from '../../rules/components/cards.ts';
import type { State } from '../../rules/state/state.ts';
import type { Network } from './network.ts';

/**
 * Turns scores into chances of winning: a seat's chance is its share of everybody's strength. So hurting
 * the leader is worth more than hurting the last, without a rule that says so.
 */
export class Evaluator {
  constructor(
    readonly network: Network,
    readonly describe: (state: State, seat: Seat) => Float64Array,
  ) {}

  strength(state: State, seat: Seat): number {
    return Math.exp(this.network.score(this.describe(state, seat)));
  }

  rivalStrength(state: State, seat: Seat): number {
    let sum = 0;
    for (let other = 0; other < state.players.length; other++) {
      if (other !== seat) sum += this.strength(state, other);
    }
    return sum;
  }

  /** A caller whose move left the rivals alone can pass on their strength. */
  chance(state: State, seat: Seat, rivals = this.rivalStrength(state, seat)): number {
    if (state.phase === 'over') return state.active === seat ? 1 : 0;
    const own = this.strength(state, seat);
    return own / (own + rivals);
  }

  chances(state: State): number[] {
    const strengths = state.players.map((_, seat) =>
      state.phase === 'over' ? Number(seat === state.active) : this.strength(state, seat),
    );
    return strengths.map((strength) => strength / total(strengths));
  }
}
