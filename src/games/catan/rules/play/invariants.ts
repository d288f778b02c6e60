import { BOXES, without } from '../components/box.ts';
import { holds, noCards, total } from '../components/cards.ts';
import { COLOURS, PIECE_LIMITS, RESOURCES } from '../components/names.ts';
import { rightfulHolder } from '../scoring/awards.ts';
import { measureRoad } from '../scoring/longest-road.ts';
import { points } from '../scoring/points.ts';
import { cardsOutOfDeck } from '../state/hands.ts';
import { geometryOf, NOBODY, type State } from '../state/state.ts';
import { agreedTerms } from '../trade/player-trade.ts';

type Faults = Generator<string>;

function* cardFaults(state: State): Faults {
  const { stock, deck } = BOXES[geometryOf(state).size];
  for (const [kind, resource] of RESOURCES.entries()) {
    const piles = [state.bank[kind], ...state.players.map(({ hand }) => hand[kind])];
    if (total(piles) !== stock || piles.some((pile) => pile < 0)) yield `The piles of ${resource} are ${piles}.`;
  }
  // A preset may leave cards out of the game, but nothing may add any.
  const extra = without([...state.deck, ...cardsOutOfDeck(state)], deck);
  if (extra.length > 0) yield `These development cards are not from the box: ${extra}.`;
  const armies = total(state.players.map(({ knights }) => knights));
  if (armies !== state.playedCards.filter((card) => card === 'knight').length)
    yield 'The armies are not the knights played.';
}

function* playerFaults(state: State, seat: number): Faults {
  const { settlements, cities, roads, roadLength, devCards, newDevCards, victoryCards } = state.players[seat];
  const colour = COLOURS[seat];
  const owned = (owners: readonly number[], places: readonly number[]): boolean =>
    owners.filter((owner) => owner === seat).length === places.length && places.every((at) => owners[at] === seat);
  if (
    settlements.length > PIECE_LIMITS.settlement ||
    cities.length > PIECE_LIMITS.city ||
    roads.length > PIECE_LIMITS.road
  ) {
    yield `There are too many ${colour} pieces.`;
  }
  if (!owned(state.edgeOwners, roads) || !owned(state.vertexOwners, [...settlements, ...cities])) {
    yield `The board and the list of ${colour} pieces disagree.`;
  }
  const yieldOf = (at: number): number =>
    geometryOf(state).vertices[at].hexes.filter((hex) => state.island.numbers[hex] > 0).length;
  const claimed = state.claims.flat().filter((claim) => claim.seat === seat);
  if (total(claimed.map(({ count }) => count)) !== total([...settlements, ...cities, ...cities].map(yieldOf))) {
    yield `The ${colour} claims do not match the buildings.`;
  }
  if (roadLength !== measureRoad(state, seat)) yield `The ${colour} road length is stale.`;
  if (victoryCards !== [...devCards, ...newDevCards].filter((card) => card === 'victoryPoint').length) {
    yield `The ${colour} victory points are miscounted.`;
  }
}

function* boardFaults(state: State): Faults {
  const built = (vertex: number): boolean => state.vertexOwners[vertex] !== NOBODY;
  if (geometryOf(state).edges.some(({ start, end }) => built(start) && built(end)))
    yield 'The distance rule is broken.';
  for (const award of ['longestRoad', 'largestArmy'] as const) {
    if (state[award] !== rightfulHolder(state, award)) yield `The wrong seat holds ${award}.`;
  }
}

function* turnFaults(state: State): Faults {
  const { phase, offer, players, active } = state;
  if ((phase === 'discard') !== players.some(({ owes }) => owes > 0)) yield 'Discards are owed in the wrong phase.';
  if ((phase === 'trade') !== (offer !== null)) yield 'An offer is open in the wrong phase.';
  if (offer?.answers.some(({ seat }) => !holds(players[seat].hand, agreedTerms(offer, seat)?.take ?? noCards()))) {
    yield 'A seat has agreed to give cards that it lacks.';
  }
  if (phase !== 'specialBuild' && (phase === 'over') !== points(state, active) >= state.options.victoryPoints) {
    yield 'The game must end exactly when the active player has the points.';
  }
}

export function invariants(state: State): string[] {
  return [
    ...cardFaults(state),
    ...state.players.flatMap((_, seat) => [...playerFaults(state, seat)]),
    ...boardFaults(state),
    ...turnFaults(state),
  ];
}
