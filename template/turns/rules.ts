// In turn, raise the bid on everybody's hidden dice or call it. Whoever was wrong loses a die, and the last one in wins.
import {
  eliminate,
  type Game,
  hideDice,
  imagineDice,
  lastInPlay,
  passTurn,
  type Random,
  type Seat,
  turnOrder,
} from 'turnhall/sdk';
import { type Bid, type Bluff, FACES, type State } from './types.ts';

type Rules = Game<Bluff>;

const roll = (count: number, chance: Random): number[] => Array.from({ length: count }, () => chance.die());
const mayPlay = ({ order }: State, seat: Seat): boolean => order.current === seat && lastInPlay(order) === null;
const beats = ({ count, face }: Omit<Bid, 'seat'>, bid: Bid | null): boolean =>
  !bid || count > bid.count || (count === bid.count && face > bid.face);

export const checkSetup: Rules['checkSetup'] = ({ seats, preset }) =>
  preset.dice && preset.dice.length !== seats ? { code: 'badRoll' } : undefined;

export const setup: Rules['setup'] = ({ seats, options, preset }, { chance }) => ({
  order: turnOrder(seats),
  dice: preset.dice ?? Array.from({ length: seats }, () => roll(options.dice, chance)),
  bid: null,
  last: null,
});

export const decisions: Rules['decisions'] = ({ order }) =>
  lastInPlay(order) === null ? [{ seat: order.current, id: `turn-${order.turn}`, kind: 'turn', seconds: 30 }] : [];

export const choices: Rules['choices'] = (state, seat) => {
  if (!mayPlay(state, seat)) return null;
  const all = state.dice.flat().flatMap((_, index) => FACES.map((face) => ({ count: index + 1, face })));
  return { bids: all.filter((bid) => beats(bid, state.bid)), call: state.bid !== null };
};

export const check: Rules['check'] = (state, seat, action) => {
  if (!mayPlay(state, seat)) return { code: 'notYourTurn' };
  if (action.type === 'call') return state.bid ? undefined : { code: 'noBid' };
  const most = state.dice.flat().length;
  if (action.count > most) return { code: 'tooMany', most };
  return beats(action, state.bid) ? undefined : { code: 'tooLow' };
};

export const apply: Rules['apply'] = (state, seat, action, { chance, log }) => {
  const { bid, dice } = state;
  if (action.type === 'bid') {
    state.bid = { seat, count: action.count, face: action.face };
    state.order = passTurn(state.order);
    log?.announce({ type: 'bid', ...state.bid });
  } else if (bid) {
    const found = dice.flat().filter((face) => face === bid.face).length;
    const loser = found >= bid.count ? seat : bid.seat;
    state.last = { bid, dice, found, loser };
    state.bid = null;
    state.dice = dice.map((own, owner) => roll(own.length - (owner === loser ? 1 : 0), chance));
    log?.announce({ type: 'called', seat, ...structuredClone(state.last) });
    if (state.dice[loser].length === 0) {
      state.order = eliminate(state.order, loser);
      log?.announce({ type: 'out', seat: loser });
    }
    state.order = passTurn(state.order, loser);
  }
};

export const result: Rules['result'] = ({ order }) => {
  const winner = lastInPlay(order);
  return winner === null ? null : { winners: [winner], reason: 'lastIn' };
};

/** Only what is named here ever leaves the server. */
export const view: Rules['view'] = ({ order, dice, bid, last }, viewer) => ({
  order,
  dice: hideDice(dice, viewer),
  bid,
  last,
});

/** The way back from a view to a state, with a guess for each secret. The bots search in such states. */
export const imagine: Rules['imagine'] = (seen, _events, _seat, random) => ({
  ...seen,
  dice: imagineDice(seen.dice, random),
});

export const invariants: Rules['invariants'] = ({ order, dice }) =>
  dice.every((own, seat) => (own.length === 0) === order.out.includes(seat))
    ? []
    : ['Exactly the seats without dice must be out.'];
