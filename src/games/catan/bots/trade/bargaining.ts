// What a trade between players is worth, and to whom.
import type { Seat } from 'turnhall/sdk';
import { type Counts, holds, KINDS, noCards, total } from '../../rules/components/cards.ts';
import { publicPoints } from '../../rules/scoring/points.ts';
import { clone, type State, type Terms } from '../../rules/state/state.ts';
import { exchange } from '../../rules/trade/player-trade.ts';
import { inMainPhase } from '../search-helpers.ts';
import type { Strategy } from '../strategy.ts';
import { hasPlainWin } from '../sure-win.ts';
import { type Plan, planTurn } from '../turn-search.ts';

/** By what factor a trade must raise a chance of winning, to be worth asking for or agreeing to. */
export const WORTH_ASKING = 1.03;
export const WORTH_AGREEING = 1.005;

const SEQUEL_BUDGET = 40;

function bundle(...kinds: number[]): Counts {
  const cards = noCards();
  for (const kind of kinds) cards[kind]++;
  return cards;
}

const ALL_KINDS = [...Array(KINDS).keys()];
const BUNDLES = ALL_KINDS.flatMap((first) => [
  bundle(first),
  ...ALL_KINDS.slice(first).map((second) => bundle(first, second)),
]);

/** Every trade with one or two cards on each side. */
export const SMALL_TRADES: readonly Terms[] = BUNDLES.flatMap((give) =>
  BUNDLES.filter((take) => take.every((count, kind) => count * give[kind] === 0)).map((take) => ({ give, take })),
);

/** Two points from the target, counting a hidden card as half a point. */
export function isAboutToWin(state: State, seat: Seat): boolean {
  const { devCards, newDevCards } = state.players[seat];
  const hidden = Math.min(2, (devCards.length + newDevCards.length) / 2);
  return publicPoints(state, seat) + hidden >= state.options.victoryPoints - 2;
}

/** Terms, from the active player's side, and the partner in the trade. */
export interface Deal {
  partner: Seat;
  terms: Terms;
}

/** Weighs the trades that the active player could make in one position. */
export class TradeEvaluator {
  private readonly state: State;
  private readonly strengths: number[];
  private standing: Plan | undefined;

  constructor(
    private readonly strategy: Strategy,
    world: State,
  ) {
    this.state = inMainPhase(world);
    this.strengths = world.players.map((_, seat) => strategy.evaluator.strength(world, seat));
  }

  isPayable({ partner, terms }: Deal): boolean {
    const { players, active } = this.state;
    return holds(players[active].hand, terms.give) && holds(players[partner].hand, terms.take);
  }

  /** Whether the active player is sure to win after a deal, or with none. */
  wins(deal?: Deal): boolean {
    return hasPlainWin(deal ? this.after(deal) : this.state, this.strategy.winBudget);
  }

  /** The factor by which the swap alone changes one party's strength. */
  lift(seat: Seat, deal: Deal): number {
    return this.strategy.evaluator.strength(this.after(deal), seat) / this.strengths[seat];
  }

  /** A quick estimate of whether the partner's chance rises, although the active player gets stronger by `lift`. */
  tempts(deal: Deal, lift = this.lift(this.state.active, deal)): boolean {
    const { strengths } = this;
    const theirs = this.lift(deal.partner, deal);
    const added = strengths[deal.partner] * (theirs - 1) + strengths[this.state.active] * (lift - 1);
    return theirs / (1 + added / total(strengths)) > WORTH_AGREEING;
  }

  /** For each seat, the factor by which its chance changes, once the active player has used the cards. */
  study(deal: Deal): (seat: Seat) => number {
    this.standing ??= this.sequel(this.state);
    const [before, after] = [this.standing, this.sequel(this.after(deal))];
    return (seat) => this.valueTo(seat, after) / Math.max(this.valueTo(seat, before), Number.EPSILON);
  }

  private after({ partner, terms }: Deal): State {
    const state = clone(this.state);
    exchange(state, state.active, partner, terms);
    return state;
  }

  private sequel(state: State): Plan {
    return planTurn({ ...this.strategy, budget: SEQUEL_BUDGET }, state);
  }

  private valueTo(seat: Seat, plan: Plan): number {
    return seat === this.state.active ? plan.value : this.strategy.evaluator.chance(plan.state, seat);
  }
}
