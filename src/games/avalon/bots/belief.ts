import type { Seat } from 'turnhall/sdk';
import { mayHold } from '../rules/imagine.ts';
import { evilCount, failsNeeded, QUESTS, switchedAt } from '../rules/quests.ts';
import { allSeats, sees, sideOfRole } from '../rules/roles.ts';
import type { View } from '../rules/types.ts';
import { behaviourLikelihood } from './behaviour.ts';
import { type Group, groupOf, groupsOf, has, membersOf, sizeOf } from './groups.ts';
import { expectedFailRate } from './human-rates.ts';

/** One way in which evil could be seated, and its probability. */
export interface World {
  evil: Group;
  weight: number;
}

export type Belief = World[];

/** Stands in for zero, so that an evil bot can go on posing as a servant after it has been found out. */
const IMPOSSIBLE = 1e-9;

/** The placements of evil, as dealt, that agree with what the viewer was told. */
function placements(view: View): Group[] {
  const { me, seats, assassin } = view;
  const all = groupsOf(seats, evilCount(seats)).filter((evil) => assassin === null || has(evil, assassin));
  if (!me) return all;
  const shown = groupOf(me.shown);
  const evilShown = view.rolesInPlay
    .toSpliced(view.rolesInPlay.indexOf(me.role), 1)
    .filter((role) => sideOfRole(role) === 'evil' && sees(me.role, role, view.rules.lancelots)).length;
  return all.filter(
    (evil) => has(evil, me.seat) === (sideOfRole(me.role) === 'evil') && sizeOf(evil & shown) === evilShown,
  );
}

/** The pairs of seats that could be the Lancelots. They matter only once there has been a switch. */
function lancelotPairs(view: View): (evil: Group) => Group[] {
  if (!QUESTS.some((quest) => quest <= view.quest && switchedAt(view, quest))) return () => [0];
  const [good, bad] = (['goodLancelot', 'evilLancelot'] as const).map((role) =>
    allSeats(view.seats).filter((seat) => mayHold(view, seat, role)),
  );
  return (evil) =>
    good
      .filter((one) => !has(evil, one))
      .flatMap((one) => bad.filter((other) => has(evil, other)).map((other) => groupOf([one, other])));
}

/** The chance of a quest's count of fails, and of the cards that the viewer saw, if these members were evil. */
function questLikelihood(view: View, index: number, evilMembers: Group): number {
  const { team, cards, turned, fails } = view.quests[index];
  const rate = expectedFailRate(view, index + 1, sizeOf(evilMembers) === 1);
  let chanceOfCount = [1];
  team.forEach((member, place) => {
    const chance = has(evilMembers, member) ? rate : 0;
    const failed = cards[place] === true ? 0 : chance;
    const succeeded = cards[place] === false ? 0 : 1 - chance;
    const [adds, keeps] = member === turned ? [succeeded, failed] : [failed, succeeded];
    const before = chanceOfCount;
    chanceOfCount = [...before, 0].map((same, count) => same * keeps + (before[count - 1] ?? 0) * adds);
  });
  return Math.max(chanceOfCount[fails], IMPOSSIBLE);
}

/** Returns how well a placement explains the quests and the Lady. */
function evidenceLikelihood(view: View): (dealt: Group, lancelots: Group) => number {
  const switched = QUESTS.map((quest) => switchedAt(view, quest));
  const teams = view.quests.map(({ team }) => groupOf(team));
  const known = teams.map(() => new Map<Group, number>());
  return (dealt, lancelots) => {
    const evilOn = (index: number): Group => (switched[index] ? dealt ^ lancelots : dealt);
    let likelihood = 1;
    teams.forEach((team, index) => {
      const members = team & evilOn(index);
      const chance = known[index].get(members) ?? questLikelihood(view, index, members);
      known[index].set(members, chance);
      likelihood *= chance;
    });
    for (const { quest, target, side } of view.examinations) {
      if (side !== null && has(evilOn(quest - 1), target) !== (side === 'evil')) likelihood *= IMPOSSIBLE;
    }
    return likelihood;
  };
}

/** Who is evil now, or was dealt so, going by a view. `strength` is how much proposals and votes count, from 0 to 1. */
export function beliefFrom(view: View, strength: number, when: 'now' | 'asDealt' = 'now'): Belief {
  const behaviour = strength > 0 ? behaviourLikelihood(view, strength) : (): number => 1;
  const evidence = evidenceLikelihood(view);
  const pairsIn = lancelotPairs(view);
  const switched = when === 'now' && switchedAt(view, view.quest);
  const weights = new Map<Group, number>();
  let total = 0;
  for (const dealt of placements(view)) {
    const likelihood = behaviour(dealt);
    for (const lancelots of pairsIn(dealt)) {
      const evil = switched ? dealt ^ lancelots : dealt;
      const weight = likelihood * evidence(dealt, lancelots);
      weights.set(evil, (weights.get(evil) ?? 0) + weight);
      total += weight;
    }
  }
  return [...weights].map(([evil, weight]) => ({ evil, weight: weight / total }));
}

/** The view that a servant would have in this seat. Merlin and evil act on it to hide their roles. */
export function asServant(view: View, seat: Seat): View {
  const honest = view.me?.side === 'good';
  return {
    ...view,
    me: { seat, role: 'servant', side: 'good', shown: [], lancelot: null },
    assassin: null,
    quests: view.quests.map((quest) => (honest ? quest : { ...quest, cards: quest.cards.map(() => null) })),
    examinations: honest ? view.examinations : [],
  };
}

export function chanceOf(belief: Belief, holds: (evil: Group) => boolean): number {
  let chance = 0;
  for (const { evil, weight } of belief) if (holds(evil)) chance += weight;
  return chance;
}

export function suspicion(belief: Belief, seat: Seat): number {
  return chanceOf(belief, (evil) => has(evil, seat));
}

/** One evil member cannot fail a two-fail quest, but that team is then unsafe to reuse on the fifth. */
const HARMLESS_TRAITOR = 0.8;

/** The approximate chance that evil cannot fail the present quest with this team. */
export function safety(view: View, belief: Belief, team: Group): number {
  const forgiving = failsNeeded(view.seats, view.quest) > 1;
  let chance = 0;
  for (const { evil, weight } of belief) {
    const traitors = evil & team;
    if (traitors === 0) chance += weight;
    else if (forgiving && sizeOf(traitors) === 1) chance += weight * HARMLESS_TRAITOR;
  }
  return chance;
}

/** The seats that are evil beyond doubt. */
export function knownEvil(belief: Belief): Seat[] {
  return membersOf(belief.reduce((all, { evil }) => all | evil, 0)).filter((seat) => suspicion(belief, seat) > 0.999);
}
