import type { Seat, Viewer } from 'turnhall/sdk';
import { loyaltyCardOf } from './quests.ts';
import { allSeats, knowsAsLancelot, ROLES, seatsShownTo } from './roles.ts';
import { sideOf } from './state.ts';
import type { Me, State, View } from './types.ts';

function meOf(state: State, seat: Seat): Me {
  const { roles, rules } = state;
  const role = roles[seat];
  const lancelot = roles.findIndex((other) => knowsAsLancelot(role, other, rules.lancelots));
  return {
    seat,
    role,
    side: sideOf(state, seat),
    shown: seatsShownTo(seat, roles, rules.lancelots),
    lancelot: lancelot < 0 ? null : lancelot,
  };
}

export function view(state: State, viewer: Viewer): View {
  return viewOf(state, viewer, viewer === 'all' || state.phase === 'over');
}

/** However a game ends, its roles and cards are turned up. */
export function viewAfterEnd(state: State, viewer: Viewer): View {
  return viewOf(state, viewer, true);
}

function viewOf(state: State, viewer: Viewer, open: boolean): View {
  const knows = (seat: Seat | null): boolean => open || (seat !== null && seat === viewer);
  const { lancelots } = state.rules;
  const lastFaceUp = open || lancelots === 'open' ? state.loyalty.length : loyaltyCardOf(lancelots, state.quest);
  const assassinHasRisen = state.phase === 'assassinate';
  return {
    seats: state.seats,
    rules: state.rules,
    rolesInPlay: state.roles.toSorted((a, b) => ROLES.indexOf(a) - ROLES.indexOf(b)),
    phase: state.phase,
    quest: state.quest,
    leader: state.leader,
    rejections: state.rejections,
    proposals: [...state.proposals],
    done: allSeats(state.seats).filter((seat) => state.sealed[seat] !== null),
    sealed: state.sealed.map((choice, seat) => (knows(seat) ? choice : null)),
    quests: state.quests.map(({ team, cards, bearer, turned, fails, succeeded }) => ({
      team,
      cards: team.map((member, index) => (knows(member) || (member === turned && knows(bearer)) ? cards[index] : null)),
      bearer,
      turned,
      fails,
      succeeded,
    })),
    lady: state.lady,
    examinations: state.examinations.map(({ quest, holder, target, side }) => ({
      quest,
      holder,
      target,
      side: knows(holder) ? side : null,
    })),
    loyalty: state.loyalty.map((card, index) => (index <= lastFaceUp ? card : null)),
    assassin: assassinHasRisen || knows(state.assassin) ? state.assassin : null,
    target: state.target,
    ending: state.ending,
    me: typeof viewer === 'number' ? meOf(state, viewer) : null,
    roles: open ? [...state.roles] : null,
  };
}
