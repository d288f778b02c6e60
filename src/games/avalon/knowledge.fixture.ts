// Who may know what, written apart from `view` and from the rules of who sees whom.
import type { Seat } from 'turnhall/sdk';
import type { ConformancePlan } from 'turnhall/testing';
import { allSeats, type Role, SIDES } from './rules/roles.ts';
import type { Avalon, State } from './rules/types.ts';

const CONSPIRATORS: Role[] = ['assassin', 'morgana', 'mordred', 'minion'];

/** What a seat is to a viewer. Seats that look alike could hold each other's roles. */
function looks({ roles, rules, phase, assassin }: State, viewer: Seat | null, seat: Seat): string {
  if (seat === viewer) return 'me';
  if (seat === assassin && phase === 'assassinate') return 'the assassin';
  if (viewer === null) return 'anybody';
  const [mine, role] = [roles[viewer], roles[seat]];
  const paired = rules.lancelots === 'paired';
  if (mine === 'merlin' && ['assassin', 'morgana', 'minion', 'oberon', 'evilLancelot'].includes(role)) return 'evil';
  if (mine === 'percival' && (role === 'merlin' || role === 'morgana')) return 'Merlin';
  if (paired && mine.endsWith('Lancelot') && role.endsWith('Lancelot')) return 'Lancelot';
  if (CONSPIRATORS.includes(mine) && role === 'evilLancelot') return paired ? 'evil' : 'Lancelot';
  const conspires = CONSPIRATORS.includes(mine) || (paired && mine === 'evilLancelot');
  return conspires && CONSPIRATORS.includes(role) ? 'evil' : 'anybody';
}

export const knowledge: Pick<ConformancePlan<Avalon>, 'unknown' | 'sealed'> = {
  unknown: {
    roles(state, viewer, random) {
      const seats = allSeats(state.seats);
      const look = seats.map((seat) => looks(state, viewer, seat));
      const unused = random.shuffle([...seats]);
      const from = seats.flatMap((seat) =>
        unused.splice(
          unused.findIndex((other) => look[other] === look[seat]),
          1,
        ),
      );
      state.roles = from.map((seat) => state.roles[seat]);
      if (state.assassin !== null) state.assassin = from.indexOf(state.assassin);
    },
    'votes and cards face down'(state, viewer, random) {
      state.sealed = state.sealed.map((made, seat) => (made === null || seat === viewer ? made : random.int(2) === 0));
    },
    'the cards of past quests'(state, viewer, random) {
      state.quests = state.quests.map((quest) => {
        const seen = (seat: Seat): boolean => seat === viewer || (seat === quest.turned && viewer === quest.bearer);
        return { ...quest, cards: quest.cards.map((card, at) => (seen(quest.team[at]) ? card : random.int(2) === 0)) };
      });
    },
    'what the Lady showed'(state, viewer, random) {
      state.examinations = state.examinations.map((one) =>
        one.holder === viewer ? one : { ...one, side: random.pick(SIDES) },
      );
    },
    // Unless they all lie open, one is turned for each quest from the third.
    'loyalty cards face down'(state, _viewer, random) {
      if (state.rules.lancelots !== 'hidden') return;
      state.loyalty = state.loyalty.map((card, index) => (index + 3 <= state.quest ? card : random.int(2) === 0));
    },
  },
  sealed: ['vote', 'quest'],
};
