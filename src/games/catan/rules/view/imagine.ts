import type { Random, Seat } from 'turnhall/sdk';
import { placeAll } from '../building/pieces.ts';
import { BOXES, without } from '../components/box.ts';
import { type Cards, type Counts, kindAt, noCards, toCounts, total, transfer } from '../components/cards.ts';
import { type DevCard, PLAYABLE_CARDS } from '../components/names.ts';
import { emptyState } from '../setup/empty-state.ts';
import { islandOf } from '../setup/island.ts';
import type { CatanEvent } from '../state/events.ts';
import { cardsOutOfDeck, giveDevCards } from '../state/hands.ts';
import { NOBODY, type State, type Terms } from '../state/state.ts';
import type { View } from '../state/view-schema.ts';
import { CardCount } from './card-count.ts';

function readTerms({ give, take }: { give: Cards; take: Cards }): Terms {
  return { give: toCounts(give), take: toCounts(take) };
}

/** All that a view shows. The hidden resource cards are still in the bank. */
function visibleState(view: View): State {
  const { hexes, offer } = view;
  const island = islandOf(
    hexes.map(({ terrain }) => terrain),
    hexes.map(({ number }) => number),
    view.harbours,
  );
  const state = emptyState(view.players.length, view.options, island);
  view.players.forEach((shown, seat) => {
    const player = state.players[seat];
    placeAll(state, seat, shown);
    if (shown.hand) transfer(state.bank, player.hand, toCounts(shown.hand));
    giveDevCards(player, shown.devCards ?? [], shown.newDevCards ?? []);
    player.knights = shown.knights;
    player.owes = shown.owes;
  });
  state.playedCards = PLAYABLE_CARDS.flatMap((card) => Array<typeof card>(view.playedCards[card]).fill(card));
  state.robber = view.robber;
  state.longestRoad = view.longestRoad ?? NOBODY;
  state.largestArmy = view.largestArmy ?? NOBODY;
  state.phase = view.phase;
  state.turn = view.turn;
  state.active = view.active;
  state.mover = view.mover;
  state.rolled = view.rolled;
  state.dice = view.dice;
  state.rolls = [...view.rolls];
  state.devCardPlayed = view.devCardPlayed;
  state.freeRoads = view.freeRoads;
  state.offersLeft = view.offersLeft;
  state.offersMade = view.offersMade;
  state.offer = offer && {
    ...readTerms(offer),
    answers: offer.answers.map(({ seat, answer, counter }) => ({
      seat,
      answer,
      counter: counter && readTerms(counter),
    })),
  };
  return state;
}

/** The cards that a seat must hold because the open offer binds it to give them. */
function pledgedBy({ offer, active }: State, seat: Seat): readonly number[] {
  if (!offer) return noCards();
  if (seat === active) return offer.give;
  const answer = offer.answers.find((other) => other.seat === seat);
  return answer?.answer === 'accepted' ? offer.take : (answer?.counter?.give ?? noCards());
}

/** Deals what is certain, then what the count suggests, and then at random whatever the count has missed. */
function dealHands(state: State, view: View, counted: readonly Counts[], random: Random): void {
  const bank = toCounts(view.bank);
  const unseen = state.bank.map((count, kind) => count - bank[kind]);
  state.bank = bank;
  const hidden = [...view.players.keys()].filter((seat) => view.players[seat].hand === null);
  const room = (seat: Seat): number => view.players[seat].handSize - total(state.players[seat].hand);
  const give = (seat: Seat, kind: number, count: number): void => {
    unseen[kind] -= count;
    state.players[seat].hand[kind] += count;
  };
  for (const seat of hidden) transfer(unseen, state.players[seat].hand, pledgedBy(state, seat));
  for (const seat of hidden) {
    for (const [kind, count] of counted[seat].entries()) {
      give(seat, kind, Math.max(0, Math.min(count - state.players[seat].hand[kind], unseen[kind], room(seat))));
    }
  }
  for (const seat of hidden) {
    while (room(seat) > 0) give(seat, kindAt(unseen, random.int(total(unseen))), 1);
  }
}

/** The active player cannot be holding enough victory points to have won, so their cards are dealt first. */
function dealDevCards(state: State, view: View, random: Random): void {
  let unseen = random.shuffle(without(BOXES[view.size].deck, cardsOutOfDeck(state)));
  for (let step = 0; step < view.players.length; step++) {
    const seat = (view.active + step) % view.players.length;
    const { devCards, devCardCount, points } = view.players[seat];
    if (devCards) continue;
    const couldHaveWon = step === 0 && view.phase !== 'specialBuild';
    let allowed = couldHaveWon ? view.options.victoryPoints - 1 - points.total : devCardCount;
    const cards: DevCard[] = unseen.filter((card) => card !== 'victoryPoint' || allowed-- > 0).slice(0, devCardCount);
    unseen = random.shuffle(without(unseen, cards));
    const bought = seat === view.mover ? view.devCardsBought : 0;
    giveDevCards(state.players[seat], cards.slice(bought), cards.slice(0, bought));
  }
  state.deck = unseen.slice(0, view.deckSize);
}

export function imagine(view: View, events: readonly CatanEvent[], _seat: Seat | null, random: Random): State {
  const state = visibleState(view);
  dealHands(state, view, CardCount.of(events, view.players.length).sample(random), random);
  dealDevCards(state, view, random);
  return state;
}
