import type { Seat, Viewer } from 'turnhall/sdk';
import { checkMeans } from '../building/building.ts';
import { spotsFor } from '../building/spots.ts';
import { toCards, total } from '../components/cards.ts';
import { COLOURS, type Piece, type PlayableCard } from '../components/names.ts';
import { checkBuyDevCard, checkPlayable } from '../development-cards/dev-cards.ts';
import { AWARD_POINTS, seatOrNull } from '../scoring/awards.ts';
import { points, publicPoints } from '../scoring/points.ts';
import { geometryOf, type Offer, type State } from '../state/state.ts';
import type { Obstacle, OfferView, PlayerView, View } from '../state/view-schema.ts';
import { checkMayOffer, showTerms } from '../trade/player-trade.ts';
import { checkTiming } from '../turn/timing.ts';

function showPlayer(state: State, seat: Seat, open: boolean): PlayerView {
  const player = state.players[seat];
  return {
    colour: COLOURS[seat],
    settlements: player.settlements as number[],
    cities: player.cities as number[],
    roads: player.roads as number[],
    handSize: total(player.hand),
    devCardCount: player.devCards.length + player.newDevCards.length,
    knights: player.knights,
    roadLength: player.roadLength,
    rates: toCards(player.rates),
    owes: player.owes,
    points: {
      settlements: player.settlements.length,
      cities: 2 * player.cities.length,
      longestRoad: state.longestRoad === seat ? AWARD_POINTS : 0,
      largestArmy: state.largestArmy === seat ? AWARD_POINTS : 0,
      victoryCards: open ? player.victoryCards : null,
      total: open ? points(state, seat) : publicPoints(state, seat),
    },
    hand: open ? toCards(player.hand) : null,
    devCards: open ? [...player.devCards] : null,
    newDevCards: open ? [...player.newDevCards] : null,
  };
}

function showOffer(offer: Offer, id: number): OfferView {
  const answers = offer.answers.map(({ seat, answer, counter }) => ({
    seat,
    answer,
    counter: counter && showTerms(counter),
  }));
  return { id, ...showTerms(offer), answers };
}

function showObstacles(state: State, seat: Seat): View['obstacles'] {
  const toBuild = (piece: Piece): Obstacle | null =>
    checkTiming(state, seat, 'build') ??
    checkMeans(state, seat, piece) ??
    (spotsFor(state, seat, piece).length === 0 ? { code: 'noSpot', piece } : null);
  const toPlay = (card: PlayableCard): Obstacle | null =>
    checkTiming(state, seat, 'activateDevCard') ?? checkPlayable(state, seat, card) ?? null;
  return {
    road: toBuild('road'),
    settlement: toBuild('settlement'),
    city: toBuild('city'),
    devCard: checkTiming(state, seat, 'buyDevCard') ?? checkBuyDevCard(state, seat) ?? null,
    knight: toPlay('knight'),
    roadBuilding: toPlay('roadBuilding'),
    yearOfPlenty: toPlay('yearOfPlenty'),
    monopoly: toPlay('monopoly'),
    offer: checkTiming(state, seat, 'offerTrade') ?? checkMayOffer(state, seat) ?? null,
  };
}

/** An island never changes, so every view of it holds the same list, which a diff then skips. */
const shownHexes = new WeakMap<State['island'], View['hexes']>();

function hexesOf(island: State['island']): View['hexes'] {
  const hexes =
    shownHexes.get(island) ?? island.tiles.map((terrain, hex) => ({ terrain, number: island.numbers[hex] }));
  shownHexes.set(island, hexes);
  return hexes;
}

export function view(state: State, viewer: Viewer): View {
  const over = state.phase === 'over';
  const played = (card: PlayableCard): number => state.playedCards.filter((other) => other === card).length;
  return {
    options: state.options,
    size: geometryOf(state).size,
    hexes: hexesOf(state.island),
    harbours: state.island.harbours as View['harbours'],
    robber: state.robber,
    players: state.players.map((_, seat) => showPlayer(state, seat, over || viewer === 'all' || viewer === seat)),
    bank: toCards(state.bank),
    deckSize: state.deck.length,
    playedCards: {
      knight: played('knight'),
      roadBuilding: played('roadBuilding'),
      yearOfPlenty: played('yearOfPlenty'),
      monopoly: played('monopoly'),
    },
    longestRoad: seatOrNull(state.longestRoad),
    largestArmy: seatOrNull(state.largestArmy),
    phase: state.phase,
    turn: state.turn,
    active: state.active,
    mover: state.mover,
    rolled: state.rolled,
    dice: state.dice && [...state.dice],
    rolls: state.rolls,
    devCardPlayed: state.devCardPlayed,
    devCardsBought: state.players[state.mover].newDevCards.length,
    freeRoads: state.freeRoads,
    offersLeft: state.offersLeft,
    offersMade: state.offersMade,
    offer: state.offer && showOffer(state.offer, state.offersMade),
    winner: over ? state.active : null,
    obstacles: typeof viewer === 'number' ? showObstacles(state, viewer) : null,
  };
}
