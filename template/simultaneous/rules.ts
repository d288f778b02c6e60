// Each shell goes to the highest sealed bid, and most pearls win.
import type { Game, Seat } from 'turnhall/sdk';
import { DECK, type Pearls, type State } from './types.ts';

type Rules = Game<Pearls>;

const seatsOf = (state: State): Seat[] => [...state.hands.keys()];
const isOver = (state: State): boolean => state.sales.length === state.shells.length;
const mayBid = (state: State, seat: Seat): boolean => !isOver(state) && state.bids[seat] === null;
const repeats = (cards: number[]): boolean => new Set(cards).size < cards.length;
const deal = (deck: number[], count: number): number[] => deck.splice(0, count).sort((a, b) => a - b);

export function scores(state: State): number[] {
  const pearls = state.hands.map(() => 0);
  for (const sale of state.sales) pearls[sale.winner] += sale.pearls;
  return pearls;
}

export const checkSetup: Rules['checkSetup'] = ({ seats, options, preset: { hands, shells } }) => {
  const misdealt = hands && (hands.length !== seats || repeats(hands.flat()));
  const miscounted = [...(hands ?? []), shells].some((row) => row && row.length !== options.shells);
  return misdealt || miscounted ? { code: 'badDeal' } : undefined;
};

export const setup: Rules['setup'] = ({ seats, options, preset }, { chance }) => {
  const deck = chance.shuffle([...DECK]);
  return {
    shells: preset.shells ?? Array.from({ length: options.shells }, () => 1 + chance.int(5)),
    sales: [],
    hands: preset.hands ?? Array.from({ length: seats }, () => deal(deck, options.shells)),
    bids: Array.from({ length: seats }, () => null),
  };
};

export const decisions: Rules['decisions'] = (state) =>
  seatsOf(state)
    .filter((seat) => mayBid(state, seat))
    .map((seat) => ({ seat, id: `shell-${state.sales.length}`, kind: 'bid', seconds: 30 }));

export const choices: Rules['choices'] = (state, seat) => (mayBid(state, seat) ? { cards: state.hands[seat] } : null);

export const check: Rules['check'] = (state, seat, { card }) => {
  if (!mayBid(state, seat)) return { code: 'alreadyBid' };
  if (!state.hands[seat].includes(card)) return { code: 'notInHand', card };
  return undefined;
};

export const apply: Rules['apply'] = (state, seat, { card }, { log }) => {
  state.bids[seat] = card;
  log?.confide([seat], { type: 'bid', seat, card }, { type: 'bid', seat });

  const bids = state.bids.filter((bid) => bid !== null);
  if (bids.length < state.bids.length) return;
  const winner = bids.indexOf(Math.max(...bids));
  const pearls = state.shells[state.sales.length];
  state.sales.push({ pearls, bids, winner });
  state.hands = state.hands.map((hand) => hand.filter((held) => !bids.includes(held)));
  state.bids.fill(null);
  log?.announce({ type: 'sold', pearls, bids: [...bids], winner });
};

export const result: Rules['result'] = (state) => {
  if (!isOver(state)) return null;
  const pearls = scores(state);
  const best = seatsOf(state).filter((seat) => pearls[seat] === Math.max(...pearls));
  return best.length === pearls.length ? { winners: [], reason: 'level' } : { winners: best, reason: 'mostPearls' };
};

/** Only what is named here ever leaves the server. */
export const view: Rules['view'] = (state, viewer) => {
  const sees = (seat: Seat): boolean => viewer === seat || viewer === 'all';
  return {
    shells: state.shells,
    sales: state.sales,
    scores: scores(state),
    hands: state.hands.map((hand, seat) => (sees(seat) ? hand : null)),
    bids: state.bids.map((bid, seat) => (bid === null || sees(seat) ? bid : 'sealed')),
  };
};

/** The way back from a view to a state, with a guess for each secret. The bots search in such states. */
export const imagine: Rules['imagine'] = (seen, _events, _seat, random) => {
  const known = [...seen.sales.flatMap((sale) => sale.bids), ...seen.hands.flat()];
  const unseen = random.shuffle(DECK.filter((card) => !known.includes(card)));
  const hands = seen.hands.map((hand) => hand ?? deal(unseen, seen.shells.length - seen.sales.length));
  const bids = seen.bids.map((bid, seat) => (bid === 'sealed' ? random.pick(hands[seat]) : bid));
  return { shells: seen.shells, sales: [...seen.sales], hands, bids };
};

/** Optional, and faster than the default: it copies only the lists that `apply` changes in place. */
export const clone: Rules['clone'] = (state) => ({ ...state, sales: [...state.sales], bids: [...state.bids] });

export const invariants: Rules['invariants'] = ({ hands, sales }) =>
  repeats([...hands.flat(), ...sales.flatMap((sale) => sale.bids)]) ? ['A card is in two places.'] : [];
