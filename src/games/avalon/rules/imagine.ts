import type { Random, Seat } from 'turnhall/sdk';
import { loyaltyCardOf, switchedAt } from './quests.ts';
import { allSeats, knowsAsLancelot, mayRepeat, type Role, sees, sideOfRole } from './roles.ts';
import { firstToStrike, mayStrike, SWITCH_CARDS } from './setup.ts';
import { playableCards } from './state.ts';
import type { Quest, State, View } from './types.ts';

/** In the most constrained real position one deal in a few thousand fits, so only an impossible view hits this limit. */
const MAX_DEALS = 1_000_000;

/** Whether a seat could hold a role, going by what the viewer was told rather than by the play. */
export function mayHold(view: View, seat: Seat, role: Role): boolean {
  const { me, assassin, rules } = view;
  if (seat === me?.seat) return role === me.role;
  if (seat === assassin && !mayStrike(role, view.rolesInPlay)) return false;
  if (role === 'assassin' && assassin !== null && seat !== assassin) return false;
  if (!me) return true;
  if (role === me.role && !mayRepeat(role)) return false;
  return (
    me.shown.includes(seat) === sees(me.role, role, rules.lancelots) &&
    (me.lancelot === seat) === knowsAsLancelot(me.role, role, rules.lancelots)
  );
}

function imagineRoles(view: View, random: Random): Role[] | null {
  const pile = random.shuffle([...view.rolesInPlay]);
  const roles: Role[] = [...pile];
  // The assassin's seat has the fewest possible roles, so it is dealt first.
  for (let step = 0; step < view.seats; step++) {
    const seat = ((view.assassin ?? 0) + step) % view.seats;
    const card = pile.findIndex((role) => mayHold(view, seat, role));
    if (card < 0) return null;
    [roles[seat]] = pile.splice(card, 1);
  }
  return roles;
}

/** Cards that these roles could have played to give a quest its count of fails, or null if there are none. */
function imagineQuest(view: View, roles: readonly Role[], index: number, random: Random): Quest | null {
  const quest = view.quests[index];
  const switched = switchedAt(view, index + 1);
  const cards: boolean[] = [];
  const free: number[] = [];
  let missing = quest.fails;
  for (const [place, member] of quest.team.entries()) {
    const seen = quest.cards[place];
    const possible = playableCards(roles[member], switched, view.rules.lancelots).filter(
      (card) => seen === null || card === seen,
    );
    if (possible.length === 0) return null;
    const harmless = member !== quest.turned;
    cards.push(possible.length === 1 ? possible[0] : harmless);
    if (possible.length > 1) free.push(place);
    else if (possible[0] !== harmless) missing--;
  }
  if (missing < 0 || missing > free.length) return null;
  for (const place of random.shuffle(free).slice(0, missing)) cards[place] = !cards[place];
  return { ...quest, cards };
}

function imagineLoyalty(view: View, random: Random): boolean[] {
  const faceUp = view.loyalty.filter((card) => card !== null);
  const switchesLeft = SWITCH_CARDS - faceUp.filter(Boolean).length;
  const faceDown = view.loyalty.slice(faceUp.length).map((_, card) => card < switchesLeft);
  return [...faceUp, ...random.shuffle(faceDown)];
}

function imagineAssassin(view: View, roles: readonly Role[], random: Random): Seat | null {
  if (view.assassin !== null || !roles.includes('merlin')) return view.assassin;
  const others = allSeats(view.seats).filter((seat) => seat !== view.me?.seat);
  return random.pick(firstToStrike(roles, others));
}

function imagineWith(view: View, roles: Role[], random: Random): State | null {
  const examinations = view.examinations.map((seen) => ({
    ...seen,
    side: sideOfRole(roles[seen.target], switchedAt(view, seen.quest)),
  }));
  if (view.examinations.some(({ side }, index) => side !== null && side !== examinations[index].side)) return null;
  const quests: Quest[] = [];
  for (let index = 0; index < view.quests.length; index++) {
    const quest = imagineQuest(view, roles, index, random);
    if (!quest) return null;
    quests.push(quest);
  }
  const possible = (seat: Seat): boolean[] =>
    view.phase === 'vote'
      ? [true, false]
      : playableCards(roles[seat], switchedAt(view, view.quest), view.rules.lancelots);
  return {
    seats: view.seats,
    rules: view.rules,
    roles,
    assassin: imagineAssassin(view, roles, random),
    loyalty: imagineLoyalty(view, random),
    phase: view.phase,
    quest: view.quest,
    leader: view.leader,
    rejections: view.rejections,
    proposals: [...view.proposals],
    sealed: view.sealed.map((seen, seat) => seen ?? (view.done.includes(seat) ? random.pick(possible(seat)) : null)),
    quests,
    lady: view.lady,
    examinations,
    target: view.target,
    ending: view.ending,
  };
}

/** Deals again and again until the roles can explain all that the viewer has seen. */
export function imagine(view: View, random: Random): State {
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    const roles = view.roles ?? imagineRoles(view, random);
    const state = roles && imagineWith(view, roles, random);
    if (state) return state;
  }
  throw new RangeError('No deal of the roles agrees with this view.');
}

/** The loyalty cards that lie face down are the only unseen pile. */
export function reshuffle(state: State, chance: Random): void {
  if (state.rules.lancelots !== 'hidden') return;
  const turned = Math.max(0, loyaltyCardOf('hidden', state.quest) + 1);
  state.loyalty = [...state.loyalty.slice(0, turned), ...chance.shuffle(state.loyalty.slice(turned))];
}
