import { type Bot, randomAction, type Seat } from 'turnhall/sdk';
import { isLastChance } from '../rules/state.ts';
import type { Action, Avalon, Choices } from '../rules/types.ts';
import { merlinChances, rightness } from './assassin.ts';
import { beliefFrom, suspicion } from './belief.ts';
import { BotContext, type Skill } from './context.ts';
import { evilExcalibur, evilFails, evilTeam, evilVote } from './evil.ts';
import { goodExcalibur, goodTeam, goodVote } from './good.ts';
import { membersOf } from './groups.ts';

function nameMerlin(bot: BotContext, targets: readonly Seat[]): Seat {
  const { view, me, skill } = bot;
  const strangers = targets.filter((seat) => !me.shown.includes(seat));
  if (skill.assassin === 'guess') return bot.random.pick(strangers);
  if (skill.assassin === 'tally') return bot.best(strangers, (seat) => rightness(view, me, seat));
  const chances = merlinChances(view, me, beliefFrom(view, skill.reading, 'asDealt'));
  return bot.best(strangers, (seat) => chances[seat]);
}

/** The seat whose side is most in doubt. Merlin and evil ask what a servant would ask. */
function examine(bot: BotContext, targets: readonly Seat[]): Seat {
  const belief = bot.me.side === 'good' && bot.me.role !== 'merlin' ? bot.belief : bot.cover;
  return bot.best(targets, (seat) => -Math.abs(suspicion(belief, seat) - 0.4));
}

function choose(bot: BotContext, choices: Choices): Action {
  const good = bot.me.side === 'good';
  switch (choices.type) {
    case 'propose':
      return { type: 'propose', team: membersOf(good ? goodTeam(bot) : evilTeam(bot)) };
    case 'vote':
      return { type: 'vote', approve: good ? goodVote(bot) : evilVote(bot) };
    case 'quest':
      return { type: 'quest', success: choices.cards.length === 1 ? choices.cards[0] : !evilFails(bot) };
    case 'giveExcalibur':
      return {
        type: 'giveExcalibur',
        target: bot.best(choices.targets, (seat) => suspicion(bot.belief, seat) * (good ? -1 : 1)),
      };
    case 'useExcalibur':
      return { type: 'useExcalibur', target: (good ? goodExcalibur : evilExcalibur)(bot, choices.targets) };
    case 'lady':
      return { type: 'lady', target: examine(bot, choices.targets) };
    case 'assassinate':
      return { type: 'assassinate', target: nameMerlin(bot, choices.targets) };
  }
}

function botWith(skill: Skill): Bot<Avalon> {
  return {
    ignoresEvents: true,
    decide({ game, view, choices, random }) {
      // Even a careless player does not throw the game away on a fifth vote.
      const mayLapse = choices.type === 'propose' || (choices.type === 'vote' && !isLastChance(view));
      if (!view.me || (mayLapse && random.float() < skill.lapses)) return randomAction(game, choices, random);
      return choose(new BotContext(view, view.me, skill, random), choices);
    },
  };
}

export const bots: Record<string, Bot<Avalon>> = {
  easy: botWith({ reading: 0, lapses: 0.45, candour: 0.6, cunning: false, assassin: 'guess' }),
  normal: botWith({ reading: 0, lapses: 0.12, candour: 0.15, cunning: true, assassin: 'tally' }),
  hard: botWith({ reading: 0.5, lapses: 0, candour: 0, cunning: true, assassin: 'model' }),
};
