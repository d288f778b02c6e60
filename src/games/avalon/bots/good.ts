import type { Seat } from 'turnhall/sdk';
import { REJECTION_LIMIT } from '../rules/quests.ts';
import { lastProposal } from '../rules/state.ts';
import { type Belief, chanceOf, safety, suspicion } from './belief.ts';
import type { BotContext } from './context.ts';
import { type Group, groupOf, has } from './groups.ts';

/** A team is approved if it is at least this share as safe as the best that the voter can see. */
const THRESHOLDS = { firstQuest: 0.5, usual: 0.7, atStake: 0.8 };
/** Each rejection lowers the threshold by this factor. */
const THRESHOLD_DECAY = 0.85;
/** Noise in the threshold keeps a vote from showing exactly what the voter believes. */
const THRESHOLD_NOISE = 0.3;

/** How a good player with this belief would vote. */
export function loyalVote(bot: BotContext, belief: Belief): boolean {
  const { view, me } = bot;
  const { team, leader } = lastProposal(view);
  const limited = view.rules.fiveRejections !== 'noLimit';
  if (leader === me.seat || view.rejections >= (limited ? REJECTION_LIMIT - 1 : 2 * view.seats)) return true;

  const best = Math.max(...bot.ownTeams.map((own) => safety(view, belief, own)));
  return safety(view, belief, groupOf(team)) >= best * Math.min(0.99, standard(bot, belief));
}

function standard(bot: BotContext, belief: Belief): number {
  const { view, me, random } = bot;
  const usual = view.quest === 1 ? THRESHOLDS.firstQuest : THRESHOLDS.usual;
  const eased = (bot.needsOneMore('evil') ? THRESHOLDS.atStake : usual) * THRESHOLD_DECAY ** view.rejections;
  if (view.rules.fiveRejections === 'noLimit' || view.rejections < REJECTION_LIMIT - 2)
    return eased * (1 + THRESHOLD_NOISE * (2 * random.float() - 1));
  // The next leader's team cannot be turned down, so it matters who that is.
  const next = (view.leader + 1) % view.seats;
  return next === me.seat ? 1 : eased * (1 - suspicion(belief, next));
}

/** A Merlin who is always right gets named, so he mostly acts as a servant would until the game is at stake. */
function actsOnKnowledge(bot: BotContext): boolean {
  return bot.me.role !== 'merlin' || bot.needsOneMore('evil') || bot.sometimes(bot.skill.candour);
}

export function goodVote(bot: BotContext): boolean {
  return loyalVote(bot, actsOnKnowledge(bot) ? bot.belief : bot.cover);
}

export function goodTeam(bot: BotContext): Group {
  const { view } = bot;
  if (bot.me.role !== 'merlin') return bot.best(bot.ownTeams, (team) => safety(view, bot.belief, team));
  // Early on Merlin picks as a servant would. Later he takes the sound team that a servant would like best.
  const weight = actsOnKnowledge(bot) || view.quest > 2 ? 1 : 0;
  return bot.best(
    bot.ownTeams,
    (team) => weight * safety(view, bot.belief, team) + 0.05 * safety(view, bot.cover, team),
  );
}

/** Turns a card that is more likely a fail than not. */
export function goodExcalibur(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const team = groupOf(lastProposal(bot.view).team);
  const target = bot.best(targets, (seat) => suspicion(bot.belief, seat));
  const saves = chanceOf(bot.belief, (evil) => has(evil, target));
  const spoils = chanceOf(bot.belief, (evil) => (evil & team) === 0);
  return bot.view.quest > 1 && saves > 0.5 && saves > 2 * spoils ? target : null;
}
