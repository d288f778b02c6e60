// The winner's losses, and which cards the winner keeps.
import type { Card, Faction } from '../../data/index.ts';
import type { AskOf, Group, State } from '../../types/index.ts';
import { groupOf, sizeOf, stacksIn, takeFrom, totalOf } from '../board.ts';
import { announcingKwisatz } from '../factions/kwisatz.ts';
import { checkOwned, kill } from '../forces.ts';
import { discard } from '../hands.ts';
import { without } from '../lists.ts';
import { type Fx, present, type StepRules } from '../steps.ts';
import { armyOf, cardsOf } from './sides.ts';
import { lossOptions } from './strength.ts';

function settleChoices(game: State, me: Faction): AskOf<'settle'> {
  const { outcome, territory, sides } = present(game.lastBattle);
  const { plan } = present(sides.find(({ faction }) => faction === me));
  const options = outcome === 'traitor' ? [{ ordinary: 0, elite: 0 }] : lossOptions(armyOf(game, me), plan);
  const onSpice = ({ at }: Group): number => Number(game.spice[at] !== undefined);
  const stacks = stacksIn(game, me, territory)
    .map(groupOf)
    .sort((a, b) => onSpice(a) - onSpice(b));
  const cards = cardsOf(plan).filter((card) => card !== 'cheap-hero');
  return { kind: 'settle', mayPass: false, stacks, options, suggested: takeFrom(stacks, options[0]), cards };
}

function hasAChoice({ stacks, options, cards }: AskOf<'settle'>): boolean {
  const lost = sizeOf(options[0]);
  return cards.length > 0 || options.length > 1 || (stacks.length > 1 && lost > 0 && lost < sizeOf(totalOf(stacks)));
}

function settle(game: State, winner: Faction, losses: readonly Group[], cards: readonly Card[], fx: Fx): void {
  announcingKwisatz(game, fx, () => {
    for (const group of losses) kill(game, winner, group, 'battle', fx);
  });
  discard(game, winner, cards, fx);
  present(game.battle).stage = 'settled';
}

export const settleSteps: StepRules<'settle'> = {
  settle: {
    seconds: 45,
    who(game) {
      const { winner } = present(game.lastBattle);
      return winner && hasAChoice(settleChoices(game, winner)) ? winner : null;
    },
    otherwise(game, _step, fx) {
      const { winner } = present(game.lastBattle);
      if (winner) settle(game, winner, settleChoices(game, winner).suggested, [], fx);
      else present(game.battle).stage = 'settled';
    },
    choices: settleChoices,
    fallback: (game, me) => ({ type: 'settle', losses: settleChoices(game, me).suggested, discard: [] }),
    answers: {
      settle: {
        check(game, me, action) {
          const { stacks, options, cards } = settleChoices(game, me);
          const [stray] = without(action.discard, cards);
          if (stray) return { code: 'notPlayed', card: stray };
          const lost = totalOf(action.losses.filter((group) => stacks.some(({ at }) => at === group.at)));
          const exact = options.some(({ ordinary, elite }) => ordinary === lost.ordinary && elite === lost.elite);
          return exact && sizeOf(lost) === sizeOf(totalOf(action.losses))
            ? checkOwned(game, me, action.losses)
            : { code: 'wrongLosses', lost, options };
        },
        apply: (game, me, action, fx) => settle(game, me, action.losses, action.discard, fx),
      },
    },
  },
};
