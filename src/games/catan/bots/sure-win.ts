// An exact search for a win in this turn that needs no luck and no partner. It uses no evaluation, so a poor score cannot hide a win.
import type { Seat } from 'turnhall/sdk';
import { hasPieceLeft } from '../rules/building/pieces.ts';
import { spotsFor } from '../rules/building/spots.ts';
import { COSTS, KINDS } from '../rules/components/cards.ts';
import { PIECE_LIMITS, type Piece, type PlayableCard } from '../rules/components/names.ts';
import { checkPlayable, legalPlays } from '../rules/development-cards/dev-cards.ts';
import type { Action } from '../rules/directives/actions.ts';
import { placingsOn } from '../rules/directives/prebuilt.ts';
import { AWARD_MINIMUM, AWARD_POINTS } from '../rules/scoring/awards.ts';
import { points } from '../rules/scoring/points.ts';
import { geometryOf, type State } from '../rules/state/state.ts';
import { sizeToBeat } from './evaluation/award-race.ts';
import { cachedFeaturesOf } from './evaluation/cached-features.ts';
import { cardsShort } from './evaluation/economy.ts';
import { everyFunding } from './funding.ts';
import { after, ranked } from './search-helpers.ts';

const PLAIN_WIN_BUDGET = 300;
const BEST_RATES = Array<number>(KINDS).fill(2);
const SHORTEST_WAY_FIRST = ['city', 'settlement', 'road'] as const;
/** These lose nothing by coming before every purchase. A year of plenty may have to wait for the bank to be paid. */
const OPENING_CARDS = ['knight', 'roadBuilding', 'monopoly'] as const;

/** The fewest new roads before a seat could settle. */
function roadsToSettle(state: State, seat: Seat): number {
  const { sites } = cachedFeaturesOf(state, seat).frontier;
  const distance = sites.findIndex((count) => count > 0);
  return distance < 0 ? sites.length : distance;
}

/** Whether any mix of purchases could be enough, if every road counted and a new settlement brought every harbour. */
function isConceivable(state: State, seat: Seat): boolean {
  const { hand, rates, settlements, cities, roads } = state.players[seat];
  const toGo = state.options.victoryPoints - points(state, seat);
  const gifts = checkPlayable(state, seat, 'yearOfPlenty') ? 0 : 2;
  const affords = (founded: number, upgraded: number, laid: number): boolean => {
    if (upgraded > Math.min(settlements.length + founded, PIECE_LIMITS.city - cities.length)) return false;
    if (settlements.length + founded - upgraded > PIECE_LIMITS.settlement) return false;
    if (roads.length + laid > PIECE_LIMITS.road) return false;
    const paid = Math.max(0, laid - state.freeRoads);
    const bill = COSTS.road.map(
      (count, kind) => paid * count + founded * COSTS.settlement[kind] + upgraded * COSTS.city[kind],
    );
    return cardsShort(hand, founded > 0 ? BEST_RATES : rates, bill) <= gifts;
  };
  for (
    let founded = 0;
    founded <= toGo && affords(founded, Math.max(0, settlements.length + founded - PIECE_LIMITS.settlement), 0);
    founded++
  ) {
    const toSite = founded > 0 ? roadsToSettle(state, seat) : 0;
    if (affords(founded, toGo - founded, toSite)) return true;
    if (state.longestRoad === seat) continue;
    // A settlement may cut the road that has to be beaten.
    const toAward =
      founded > 0
        ? AWARD_MINIMUM.longestRoad - roads.length
        : Math.max(1, sizeToBeat(state, seat, 'longestRoad') + 1 - roads.length);
    if (affords(founded, Math.max(0, toGo - founded - AWARD_POINTS), Math.max(toSite, toAward))) return true;
  }
  return false;
}

function keyOf(state: State, seat: Seat): string {
  const { hand, roads, settlements, cities, knights } = state.players[seat];
  const places = `${roads.toSorted()}/${settlements.toSorted()}/${cities.toSorted()}`;
  return `${hand}/${places}/${knights}/${state.freeRoads}/${state.devCardPlayed}`;
}

/** One search may be asked about several hands of the same position, which then share its budget. */
export class WinSearch {
  private readonly visited = new Set<string>();

  constructor(private readonly budget: number) {}

  /** The active player's way to win from the main phase or the free roads, or before the roll by a card alone. */
  from(state: State): Action[] | null {
    if (this.budget === 0 || state.phase === 'specialBuild') return null;
    let line = this.search(state);
    if (state.phase === 'freeRoads') return line;
    for (const card of OPENING_CARDS) line ??= this.byCard(state, card);
    return line;
  }

  private search(state: State): Action[] | null {
    if (state.phase === 'over') return [];
    if (state.phase === 'preRoll' || !isConceivable(state, state.active)) return null;
    const key = keyOf(state, state.active);
    if (this.visited.has(key) || this.visited.size >= this.budget) return null;
    this.visited.add(key);
    if (state.phase === 'freeRoads') return this.byPlacing(state, 'road', []);
    for (const piece of SHORTEST_WAY_FIRST) {
      if (!hasPieceLeft(state.players[state.active], piece)) continue;
      for (const trades of everyFunding(state, state.active, piece)) {
        const line = this.byPlacing(after(state, state.active, trades), piece, trades);
        if (line) return line;
      }
    }
    return this.byCard(state, 'yearOfPlenty');
  }

  private byPlacing(state: State, piece: Piece, trades: Action[]): Action[] | null {
    const seat = state.active;
    const spots = spotsFor(state, seat, piece);
    // Every city adds the same points, so only one place is tried.
    const moves = (piece === 'city' ? spots.slice(0, 1) : spots).map((spot) => {
      const action = placingsOn(geometryOf(state))[piece][spot];
      return { action, next: after(state, seat, [action]) };
    });
    // With a hand too rich to search in full, the order decides what is found.
    const promise = (next: State): number =>
      4 * points(next, seat) +
      (next.longestRoad === seat ? 0 : next.players[seat].roadLength) -
      roadsToSettle(next, seat);
    for (const { action, next } of ranked(moves, (move) => promise(move.next))) {
      const rest = this.search(next);
      if (rest) return [...trades, action, ...rest];
    }
    return null;
  }

  /** A knight counts for its army alone, as if it stole nothing. */
  private byCard(state: State, card: PlayableCard): Action[] | null {
    for (const play of legalPlays(state, state.active, card)) {
      const next = after(state, state.active, [play]);
      if (next.phase === 'moveRobber') next.phase = state.phase;
      const rest = this.search(next);
      if (rest) return [play, ...rest];
    }
    return null;
  }
}

export function sureWin(state: State, budget: number): Action[] | null {
  return new WinSearch(budget).from(state);
}

/** A search with a smaller budget, for checking the many positions that one decision could lead to. */
export function hasPlainWin(state: State, budget: number): boolean {
  return sureWin(state, Math.min(budget, PLAIN_WIN_BUDGET)) !== null;
}
