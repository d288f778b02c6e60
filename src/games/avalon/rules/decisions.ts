import type { Decision, Random, Seat } from 'turnhall/sdk';
import { teamSize } from './quests.ts';
import { allSeats, seatsShownTo } from './roles.ts';
import { cardsOf, lastProposal } from './state.ts';
import type { Action, Choices, Phase, State } from './types.ts';

const SECONDS: Record<Phase, number> = {
  propose: 120,
  giveExcalibur: 30,
  vote: 45,
  quest: 30,
  useExcalibur: 30,
  lady: 60,
  assassinate: 300,
  over: 0,
};

/** The one seat that acts in this phase, or null if several do or nobody does. */
export function soleActor(state: State): Seat | null {
  switch (state.phase) {
    case 'propose':
    case 'giveExcalibur':
      return state.leader;
    case 'useExcalibur':
      return lastProposal(state).bearer;
    case 'lady':
      return state.lady;
    case 'assassinate':
      return state.assassin;
    default:
      return null;
  }
}

function awaited(state: State): Seat[] {
  const actor = soleActor(state);
  if (actor !== null) return [actor];
  if (state.phase === 'over') return [];
  const seats = state.phase === 'vote' ? allSeats(state.seats) : lastProposal(state).team;
  return seats.filter((seat) => state.sealed[seat] === null);
}

export function decisions(state: State): Decision[] {
  const { phase, proposals } = state;
  const round = proposals.length + (phase === 'propose' ? 1 : 0);
  return awaited(state).map((seat) => ({
    seat,
    id: `${phase}-${round}-${seat}`,
    kind: phase,
    seconds: SECONDS[phase],
  }));
}

export function heldTheLady(state: State, seat: Seat): boolean {
  return state.examinations.some(({ holder }) => holder === seat);
}

export function choices(state: State, seat: Seat): Choices | null {
  const { phase: type, seats } = state;
  if (type === 'over' || !awaited(state).includes(seat)) return null;
  const notMe = (other: Seat): boolean => other !== seat;
  switch (type) {
    case 'propose':
      return { type, size: teamSize(seats, state.quest), targets: allSeats(seats) };
    case 'vote':
      return { type };
    case 'quest':
      return { type, cards: cardsOf(state, seat) };
    case 'giveExcalibur':
    case 'useExcalibur':
      return { type, targets: lastProposal(state).team.filter(notMe) };
    case 'lady':
      return { type, targets: allSeats(seats).filter((other) => notMe(other) && !heldTheLady(state, other)) };
    case 'assassinate':
      return { type, targets: allSeats(seats).filter(notMe) };
  }
}

export function inSeatOrder(seats: readonly Seat[]): Seat[] {
  return seats.toSorted((a, b) => a - b);
}

export function listActions(offer: Choices, random: Random): Action[] {
  switch (offer.type) {
    case 'propose':
      return [{ type: 'propose', team: inSeatOrder(random.shuffle([...offer.targets]).slice(0, offer.size)) }];
    case 'vote':
      return [true, false].map((approve) => ({ type: 'vote', approve }));
    case 'quest':
      return offer.cards.map((success) => ({ type: 'quest', success }));
    case 'useExcalibur':
      return [null, ...offer.targets].map((target) => ({ type: 'useExcalibur', target }));
    default: {
      const { type } = offer;
      return offer.targets.map((target) => ({ type, target }));
    }
  }
}

export function fallback(state: State, seat: Seat, random: Random): Action {
  const offer = choices(state, seat);
  if (!offer) throw new RangeError(`Seat ${seat} has nothing to decide.`);
  const clockwise = allSeats(state.seats).map((step) => (seat + step) % state.seats);
  switch (offer.type) {
    case 'propose':
      return { type: 'propose', team: inSeatOrder(clockwise.slice(0, offer.size)) };
    case 'vote':
      // Time-outs alone must never cause five rejections or an endless game.
      return { type: 'vote', approve: true };
    case 'quest':
      // A time-out is announced, so a fixed card would let a good player prove theirs by waiting.
      return { type: 'quest', success: random.pick(offer.cards) };
    case 'useExcalibur':
      return { type: 'useExcalibur', target: null };
    default: {
      const spared = offer.type === 'assassinate' ? seatsShownTo(seat, state.roles, state.rules.lancelots) : [];
      const [target] = clockwise.filter((other) => offer.targets.includes(other) && !spared.includes(other));
      return { type: offer.type, target };
    }
  }
}
