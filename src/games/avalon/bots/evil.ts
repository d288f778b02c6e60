import type { Seat } from 'turnhall/sdk';
import { failsNeeded, REJECTION_LIMIT } from '../rules/quests.ts';
import { lastProposal } from '../rules/state.ts';
import { chanceOf, knownEvil, safety, suspicion } from './belief.ts';
import { loyalVote } from './good.ts';
import { type Group, groupOf, sizeOf } from './groups.ts';
import type { Mind } from './mind.ts';

/** How often a cunning traitor votes for his own good rather than as a servant would. */
const SELF_INTEREST = 0.5;
/** How often he fails a first quest of two, which leaves his companion sure of him. */
const FAILS_FIRST_PAIR = 0.5;

function neededNow({ view }: Mind): number {
  return failsNeeded(view.seats, view.quest);
}

/** The chance that a team has enough evil members to fail the present quest. */
function chanceToSink(mind: Mind, team: Group): number {
  const needed = neededNow(mind);
  return chanceOf(mind.belief, (evil) => sizeOf(evil & team) >= needed);
}

/** The team that a servant would like best, among those with just enough evil on them. */
export function evilTeam(mind: Mind): Group {
  const needed = neededNow(mind);
  const decisive = mind.needsOneMore('evil');
  return mind.best(mind.ownTeams, (team) => {
    const crowded = decisive ? 0 : chanceOf(mind.belief, (evil) => sizeOf(evil & team) > needed);
    return (chanceToSink(mind, team) - 0.7 * crowded) * (safety(mind.view, mind.cover, team) + 1e-3);
  });
}

export function evilVote(mind: Mind): boolean {
  const { view, me } = mind;
  const { team, leader } = lastProposal(view);
  const sinks = chanceToSink(mind, groupOf(team)) > 0.5;
  if (leader === me.seat || view.rejections >= 2 * view.seats) return true;
  if (sinks && mind.needsOneMore('evil')) return true;
  if (!sinks && mind.needsOneMore('good')) return false;
  // Voting down a fifth team seldom works and shows everyone who tried.
  if (view.rejections === REJECTION_LIMIT - 1) return true;
  return !mind.skill.cunning || mind.sometimes(SELF_INTEREST) ? sinks : loyalVote(mind, mind.cover);
}

export function evilFails(mind: Mind): boolean {
  const { view, me } = mind;
  const { team } = lastProposal(view);
  if (!mind.skill.cunning) return true;
  if (neededNow(mind) > 1) return chanceToSink(mind, groupOf(team)) > (mind.needsOneMore('good') ? 0.001 : 0.2);
  if (mind.needsOneMore('evil') || mind.needsOneMore('good')) return true;
  // Partners who know each other leave it to the lower seat, so that the quest shows one fail and not two.
  if (
    knownEvil(mind.belief).some((partner) => partner < me.seat && team.includes(partner) && me.shown.includes(partner))
  )
    return false;
  return view.quest > 1 || team.length > 2 || mind.sometimes(FAILS_FIRST_PAIR);
}

/** Turns a good seat's card if the quest would otherwise succeed. */
export function evilExcalibur(mind: Mind, targets: readonly Seat[]): Seat | null {
  const failed = mind.view.sealed[mind.me.seat] === false;
  const partners = knownEvil(mind.belief).filter((seat) => targets.includes(seat)).length;
  const wanted = mind.view.quest > 1 && partners + (failed ? 1 : 0) < neededNow(mind);
  return wanted ? mind.best(targets, (seat) => -suspicion(mind.belief, seat)) : null;
}
