// A beginner's rules of thumb: it builds whatever it can, best first, and looks at no opponent's cards.
import type { Random, Seat } from 'turnhall/sdk';
import { spotsFor } from '../rules/building/spots.ts';
import { COSTS, missingFrom, total } from '../rules/components/cards.ts';
import { COLOURS, type Piece, RESOURCES, type Resource } from '../rules/components/names.ts';
import type { Action } from '../rules/directives/actions.ts';
import type { Choices } from '../rules/directives/choice-types.ts';
import { placementOf } from '../rules/directives/coordinates.ts';
import { BUY_DEV_CARD, END_TURN, placingsOn, ROLL_DICE } from '../rules/directives/prebuilt.ts';
import { fallback } from '../rules/play/fallback.ts';
import { publicPoints } from '../rules/scoring/points.ts';
import { clone, geometryOf, type Player, type State } from '../rules/state/state.ts';
import { exchange } from '../rules/trade/player-trade.ts';
import { economyOf, pipsBlocked } from './evaluation/economy.ts';
import { frontierOf, siteWorth } from './evaluation/frontier.ts';
import { fund } from './funding.ts';
import { after, best } from './search-helpers.ts';
import { isAboutToWin } from './trade/bargaining.ts';

/** How many pips it may misjudge a place by. */
const CARELESSNESS = 2;

function cardsLacking(state: State, seat: Seat): number {
  const { hand } = state.players[seat];
  return Math.min(total(missingFrom(hand, COSTS.city)), total(missingFrom(hand, COSTS.settlement)));
}

function robberWorth(state: State, seat: Seat, hex: number): number {
  return total(
    state.players.map(
      (_, other) => pipsBlocked(state, other, hex) * (other === seat ? -3 : publicPoints(state, other) / 4),
    ),
  );
}

function bestPlacing(state: State, seat: Seat, actions: readonly Action[], random: Random): Action {
  const geometry = geometryOf(state);
  const { income } = economyOf(state, seat);
  const worth = (action: Action): number => {
    const placement = placementOf(geometry, action);
    if (!placement) return -Infinity;
    if (placement.piece === 'robber') return robberWorth(state, seat, placement.at);
    if (placement.piece !== 'road') return siteWorth(state, seat, income, geometry.vertices[placement.at]);
    const next = after(state, seat, [action]);
    return frontierOf(next, seat, income).first + next.players[seat].roadLength;
  };
  return best(actions, (action) => worth(action) + CARELESSNESS * random.float());
}

function build(state: State, seat: Seat, piece: Piece, random: Random): Action | undefined {
  const trades = fund(state, seat, piece);
  const spots = trades ? spotsFor(state, seat, piece) : [];
  if (spots.length === 0) return undefined;
  const placings = spots.map((spot) => placingsOn(geometryOf(state))[piece][spot]);
  return trades?.[0] ?? bestPlacing(state, seat, placings, random);
}

function spend(state: State, seat: Seat, random: Random): Action {
  const building = build(state, seat, 'city', random) ?? build(state, seat, 'settlement', random);
  if (building) return building;
  const flush = total(state.players[seat].hand) > state.options.discardLimit;
  const road =
    flush || spotsFor(state, seat, 'settlement').length === 0 ? build(state, seat, 'road', random) : undefined;
  if (road) return road;
  const trades = flush || cardsLacking(state, seat) > 1 ? fund(state, seat, 'devCard') : null;
  return trades && (flush || trades.length === 0) ? (trades[0] ?? BUY_DEV_CARD) : END_TURN;
}

function mostHeld({ hand, owes }: Player): Resource[] {
  const left = [...hand];
  return Array.from({ length: owes }, () => {
    const kind = left.indexOf(Math.max(...left));
    left[kind]--;
    return RESOURCES[kind];
  });
}

function likesOffer(state: State, seat: Seat): boolean {
  const { offer, active } = state;
  if (!offer || total(offer.take) > total(offer.give) || isAboutToWin(state, active)) return false;
  const traded = clone(state);
  exchange(traded, active, seat, offer);
  return cardsLacking(traded, seat) < cardsLacking(state, seat);
}

export function easyAction(state: State, seat: Seat, { actions }: Choices, random: Random): Action {
  const ofType = (type: Action['type']): Action[] => actions.filter((action) => action.type === type);
  switch (state.phase) {
    case 'preRoll':
      return ROLL_DICE;
    case 'main':
    case 'specialBuild': {
      const plays = ofType('activateDevCard');
      if (plays.length === 0) return spend(state, seat, random);
      return best(plays, (play) => {
        const next = after(state, seat, [play]);
        return total(next.players[seat].hand) - cardsLacking(next, seat);
      });
    }
    case 'rob':
      return best(ofType('robbPlayer'), (action) =>
        action.type === 'robbPlayer' ? publicPoints(state, COLOURS.indexOf(action.playerToRobb)) : 0,
      );
    case 'trade':
      return (likesOffer(state, seat) && ofType('acceptTrade')[0]) || fallback(state, seat, random);
    case 'discard':
      return { type: 'dropResources', resources: mostHeld(state.players[seat]) };
    default:
      return bestPlacing(state, seat, state.phase === 'moveRobber' ? ofType('moveRobber') : actions, random);
  }
}
