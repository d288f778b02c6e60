import type { Seat } from 'turnhall/sdk';
import { REJECTION_LIMIT } from '../rules/quests.ts';
import { lastProposal } from '../rules/state.ts';
import { type Belief, chanceOf, safety, suspicion } from './belief.ts';
import { type Group, groupOf, has } from './groups.ts';
import type { Mind } from './mind.ts';

/** A team is approved if it is at least this share as safe as the best that the voter can see. */
const STANDARDS = { firstQuest: 0.5, usual: 0.7, atStake: 0.8 };
/** Each rejection lowers the standard by this factor. */
const EASING = 0.85;
/** A standard that wavers keeps a vote from being an exact reading of the voter's mind. */
const WAVERING = 0.3;

/** How a loyal player who believed this would vote. */
export function loyalVote(mind: Mind, belief: Belief): boolean {
  const { view, me } = mind;
  const { team, leader } = lastProposal(view);
  const limited = view.rules.fiveRejections !== 'noLimit';
  if (leader === me.seat || view.rejections >= (limited ? REJECTION_LIMIT - 1 : 2 * view.seats)) return true;

  const best = Math.max(...mind.ownTeams.map((own) => safety(view, belief, own)));
  return safety(view, belief, groupOf(team)) >= best * Math.min(0.99, standard(mind, belief));
}

function standard(mind: Mind, belief: Belief): number {
  const { view, me, random } = mind;
  const usual = view.quest === 1 ? STANDARDS.firstQuest : STANDARDS.usual;
  const eased = (mind.needsOneMore('evil') ? STANDARDS.atStake : usual) * EASING ** view.rejections;
  if (view.rules.fiveRejections === 'noLimit' || view.rejections < REJECTION_LIMIT - 2)
    return eased * (1 + WAVERING * (2 * random.float() - 1));
  // The next leader's team cannot be turned down, so it matters who that is.
  const next = (view.leader + 1) % view.seats;
  return next === me.seat ? 1 : eased * (1 - suspicion(belief, next));
}

/** A Merlin who is always right gets named, so he mostly acts as a servant would until the game is at stake. */
function actsOnKnowledge(mind: Mind): boolean {
  return mind.me.role !== 'merlin' || mind.needsOneMore('evil') || mind.sometimes(mind.skill.candour);
}

export function goodVote(mind: Mind): boolean {
  return loyalVote(mind, actsOnKnowledge(mind) ? mind.belief : mind.cover);
}

export function goodTeam(mind: Mind): Group {
  const { view } = mind;
  if (mind.me.role !== 'merlin') return mind.best(mind.ownTeams, (team) => safety(view, mind.belief, team));
  // Early on Merlin picks as a servant would. Later he takes the sound team that a servant would like best.
  const weight = actsOnKnowledge(mind) || view.quest > 2 ? 1 : 0;
  return mind.best(
    mind.ownTeams,
    (team) => weight * safety(view, mind.belief, team) + 0.05 * safety(view, mind.cover, team),
  );
}

/** Turns a card that is more likely a fail than not. */
export function goodExcalibur(mind: Mind, targets: readonly Seat[]): Seat | null {
  const team = groupOf(lastProposal(mind.view).team);
  const target = mind.best(targets, (seat) => suspicion(mind.belief, seat));
  const saves = chanceOf(mind.belief, (evil) => has(evil, target));
  const spoils = chanceOf(mind.belief, (evil) => (evil & team) === 0);
  return mind.view.quest > 1 && saves > 0.5 && saves > 2 * spoils ? target : null;
}
