import type { Seat } from 'turnhall/sdk';
import { failsNeeded, REJECTION_LIMIT } from '../rules/quests.ts';
import { lastProposal } from '../rules/state.ts';
import { chanceOf, knownEvil, safety, suspicion } from './belief.ts';
import type { BotContext } from './context.ts';
import { loyalVote } from './good.ts';
import { type Group, groupOf, sizeOf } from './groups.ts';

/** How often a cunning traitor votes for his own good rather than as a servant would. */
const SELF_INTEREST = 0.5;
/** How often he fails a first quest of two, which leaves his companion sure of him. */
const FAILS_FIRST_PAIR = 0.5;

function neededNow({ view }: BotContext): number {
  return failsNeeded(view.seats, view.quest);
}

/** The chance that a team has enough evil members to fail the present quest. */
function chanceToFail(bot: BotContext, team: Group): number {
  const needed = neededNow(bot);
  return chanceOf(bot.belief, (evil) => sizeOf(evil & team) >= needed);
}

/** The team that a servant would like best, among those with just enough evil on them. */
export function evilTeam(bot: BotContext): Group {
  const needed = neededNow(bot);
  const decisive = bot.needsOneMore('evil');
  return bot.best(bot.ownTeams, (team) => {
    const crowded = decisive ? 0 : chanceOf(bot.belief, (evil) => sizeOf(evil & team) > needed);
    return (chanceToFail(bot, team) - 0.7 * crowded) * (safety(bot.view, bot.cover, team) + 1e-3);
  });
}

export function evilVote(bot: BotContext): boolean {
  const { view, me } = bot;
  const { team, leader } = lastProposal(view);
  const sinks = chanceToFail(bot, groupOf(team)) > 0.5;
  if (leader === me.seat || view.rejections >= 2 * view.seats) return true;
  if (sinks && bot.needsOneMore('evil')) return true;
  if (!sinks && bot.needsOneMore('good')) return false;
  // Voting down a fifth team seldom works and exposes whoever tried.
  if (view.rejections === REJECTION_LIMIT - 1) return true;
  return !bot.skill.cunning || bot.sometimes(SELF_INTEREST) ? sinks : loyalVote(bot, bot.cover);
}

export function evilFails(bot: BotContext): boolean {
  const { view, me } = bot;
  const { team } = lastProposal(view);
  if (!bot.skill.cunning) return true;
  if (neededNow(bot) > 1) return chanceToFail(bot, groupOf(team)) > (bot.needsOneMore('good') ? 0.001 : 0.2);
  if (bot.needsOneMore('evil') || bot.needsOneMore('good')) return true;
  // Partners who know each other leave it to the lower seat, so that the quest shows one fail and not two.
  if (
    knownEvil(bot.belief).some((partner) => partner < me.seat && team.includes(partner) && me.shown.includes(partner))
  )
    return false;
  return view.quest > 1 || team.length > 2 || bot.sometimes(FAILS_FIRST_PAIR);
}

/** Turns a good seat's card if the quest would otherwise succeed. */
export function evilExcalibur(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const failed = bot.view.sealed[bot.me.seat] === false;
  const partners = knownEvil(bot.belief).filter((seat) => targets.includes(seat)).length;
  const wanted = bot.view.quest > 1 && partners + (failed ? 1 : 0) < neededNow(bot);
  return wanted ? bot.best(targets, (seat) => -suspicion(bot.belief, seat)) : null;
}
