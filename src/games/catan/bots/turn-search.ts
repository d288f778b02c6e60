import type { Seat } from 'turnhall/sdk';
import { spotsFor } from '../rules/building/spots.ts';
import { total } from '../rules/components/cards.ts';
import { DEV_CARDS, type DevCard, type Piece, PLAYABLE_CARDS } from '../rules/components/names.ts';
import { legalPlays } from '../rules/development-cards/dev-cards.ts';
import type { Action } from '../rules/directives/actions.ts';
import { BUY_DEV_CARD, CARD_PLAYS, placingsOn } from '../rules/directives/prebuilt.ts';
import { choices } from '../rules/play/choices.ts';
import { clone, geometryOf, type State } from '../rules/state/state.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { fund } from './funding.ts';
import { robberMoves } from './robbery.ts';
import { after, best, ranked } from './search-helpers.ts';
import type { Strategy } from './strategy.ts';

/** A way to go on with a turn, and the chance of winning if the turn ends after it. */
export interface Plan {
  /** Empty for doing nothing more. Whatever follows a card bought or stolen has to be planned again. */
  actions: Action[];
  state: State;
  value: number;
  /** The part of `value` that is expected from cards bought or stolen, and that `state` does not show. */
  luck: number;
  rivals: number;
}

/** The moves of each sort that are followed up, by how many have been made already. */
const BREADTH = [3, 2];
const PURCHASES = ['devCard', 'city', 'settlement', 'road'] as const;
const SPOTS_STUDIED = 3;
/** Among plans of equal worth, the shorter wins. */
const COST_OF_A_MOVE = 1e-6;

/** The odds of each kind for the next card, among all that a seat has not seen. */
function drawOdds(state: State, seat: Seat): Map<DevCard, number> {
  const unseen = state.players.flatMap((player, other) =>
    other === seat ? [] : [...player.devCards, ...player.newDevCards],
  );
  unseen.push(...state.deck);
  const odds = DEV_CARDS.map(
    (card) => [card, unseen.filter((other) => other === card).length / unseen.length] as const,
  );
  return new Map(odds.filter(([, share]) => share > 0));
}

/** The same whatever the order of the moves. Two positions may rarely share one, which only prunes a line. */
function keyOf({ players, robber }: State, seat: Seat): number {
  const { hand, roads, settlements, cities, devCards, newDevCards } = players[seat];
  let key = robber + 31 * devCards.length + 997 * newDevCards.length;
  for (const count of hand) key = 23 * key + count;
  [roads, settlements, cities].forEach((places, piece) => {
    for (const at of places) key += Math.floor(1e9 * Math.sqrt(at + 0.3 * piece + 0.1));
  });
  return key;
}

/** A depth-first search of what a seat can still do in its turn or its special build slot. */
class TurnSearch {
  private readonly evaluator: Evaluator;
  private readonly seen = new Set<number>();
  private odds: Map<DevCard, number> | undefined;
  private scored = 0;

  constructor(
    private readonly strategy: Strategy,
    private readonly seat: Seat,
  ) {
    this.evaluator = strategy.evaluator;
  }

  bestFrom(plan: Plan, made: number): Plan {
    if (plan.state.phase === 'over') return plan;
    const mustMove = plan.state.phase === 'freeRoads';
    const deeper = made + 1 < this.strategy.depth;
    let chosen = mustMove ? null : plan;
    for (const moves of this.movesBySort(plan)) {
      moves.sort((a, b) => b.value - a.value);
      for (const move of moves.slice(0, deeper ? (BREADTH[made] ?? 1) : 1)) {
        const outcome = this.followUp(move, made, deeper);
        if (!chosen || outcome.value > chosen.value) chosen = outcome;
      }
    }
    return chosen ?? plan;
  }

  /** The free roads belong to the move that played the card, so they are placed whatever the depth. */
  private followUp(move: Plan, made: number, deeper: boolean): Plan {
    if (move.state.phase === 'freeRoads') return this.bestFrom(move, made);
    if (!deeper || this.scored > this.strategy.budget) return move;
    const key = keyOf(move.state, this.seat);
    if (this.seen.has(key)) return move;
    this.seen.add(key);
    return this.bestFrom(move, made + 1);
  }

  /** Moves that leave the board alone come first, while what is known of this board is still cached. */
  private movesBySort(plan: Plan): Plan[][] {
    const { state } = plan;
    if (state.phase === 'freeRoads') return [this.placings(plan, 'road', [])];
    const sorts = state.phase === 'main' ? [...this.cardPlays(plan), this.unloading(plan)] : [];
    for (const purchase of PURCHASES) {
      const trades = fund(state, this.seat, purchase);
      if (trades)
        sorts.push(purchase === 'devCard' ? [this.purchase(plan, trades)] : this.placings(plan, purchase, trades));
    }
    return sorts;
  }

  private extend(plan: Plan, actions: Action[], state: State, rivals: number, luck = plan.luck): Plan {
    this.scored++;
    const all = [...plan.actions, ...actions];
    const chance = this.evaluator.chance(state, this.seat, rivals);
    // A won position must rank above any estimated chance.
    const value = (state.phase === 'over' ? 2 : chance + luck) - COST_OF_A_MOVE * all.length;
    return { actions: all, state, value, luck, rivals };
  }

  private play(plan: Plan, actions: Action[], touchesRivals: boolean): Plan {
    const state = after(plan.state, this.seat, actions);
    return this.extend(
      plan,
      actions,
      state,
      touchesRivals ? this.evaluator.rivalStrength(state, this.seat) : plan.rivals,
    );
  }

  /** Scoring the rivals is most of the work, so it is done only for the likeliest spots. */
  private placings(plan: Plan, piece: Piece, trades: Action[]): Plan[] {
    const directives = placingsOn(geometryOf(plan.state))[piece];
    const moves = spotsFor(plan.state, this.seat, piece).map((spot) =>
      this.play(plan, [...trades, directives[spot]], false),
    );
    return ranked(moves, ({ value }) => value)
      .slice(0, plan.actions.length === 0 ? SPOTS_STUDIED : SPOTS_STUDIED - 1)
      .map((move) => this.extend(move, [], move.state, this.evaluator.rivalStrength(move.state, this.seat)));
  }

  /** Every draw is weighed by its odds. The search goes on as if it were a knight. */
  private purchase(plan: Plan, trades: Action[]): Plan {
    const { evaluator, seat } = this;
    const funded = after(plan.state, seat, trades);
    const drawing = (card: DevCard): State => {
      funded.deck = [card, ...plan.state.deck.slice(1)];
      return after(funded, seat, [BUY_DEV_CARD]);
    };
    this.odds ??= drawOdds(plan.state, seat);
    const state = drawing('knight');
    const usual = evaluator.chance(state, seat, plan.rivals);
    let luck = plan.luck;
    for (const [card, odds] of this.odds) {
      if (card !== 'knight') luck += odds * (evaluator.chance(drawing(card), seat, plan.rivals) - usual);
    }
    return this.extend(plan, [...trades, BUY_DEV_CARD], state, plan.rivals, luck);
  }

  private knight(plan: Plan): Plan {
    const { evaluator, seat } = this;
    const state = after(plan.state, seat, CARD_PLAYS.knight);
    if (state.phase === 'over') return this.extend(plan, CARD_PLAYS.knight, state, plan.rivals);
    const { hex, loot } = best(robberMoves(this.strategy, state, seat), ({ value }) => value);
    state.robber = hex;
    state.phase = 'main';
    this.scored += 20;
    return this.extend(plan, CARD_PLAYS.knight, state, evaluator.rivalStrength(state, seat), plan.luck + loot);
  }

  private cardPlays(plan: Plan): Plan[][] {
    const { state } = plan;
    if (state.devCardPlayed) return [];
    return PLAYABLE_CARDS.map((card) => {
      const plays = legalPlays(state, this.seat, card);
      if (card !== 'knight') return plays.map((play) => this.play(plan, [play], card === 'monopoly'));
      // A knight is best played first, so that the stolen card can be used.
      return plays.length > 0 && plan.actions.length === 0 ? [this.knight(plan)] : [];
    });
  }

  /** A bank trade that buys nothing yet can only be right for a hand that a 7 would halve. */
  private unloading(plan: Plan): Plan[] {
    const { state } = plan;
    if (total(state.players[this.seat].hand) <= state.options.discardLimit) return [];
    const trades = choices(state, this.seat)?.actions.filter(({ type }) => type === 'tradeWithPort') ?? [];
    return trades.map((trade) => this.play(plan, [trade], false));
  }
}

/** The best that the mover can do from here, in the main phase, a slot or the placing of free roads. */
export function planTurn(strategy: Strategy, world: State): Plan {
  const { evaluator } = strategy;
  const seat = world.mover;
  const state = clone(world);
  const rivals = evaluator.rivalStrength(state, seat);
  const start = { actions: [], state, value: evaluator.chance(state, seat, rivals), luck: 0, rivals };
  return new TurnSearch(strategy, seat).bestFrom(start, 0);
}
