import { CARDS, kills, leaderName } from '../../data/index.ts';
import { sizeOf } from '../../rules/helpers.ts';
import type { BattleReport, BattleSide } from '../../types.ts';
import { dialText, does, the } from '../../words/names.ts';

function strike({ plan: { weapon } }: BattleSide, { plan: { leader, defense } }: BattleSide): string[] {
  if (!weapon || !leader || !kills(weapon, null)) return [];
  if (kills(weapon, defense) || !defense) return [`${CARDS[weapon].name} kills ${leaderName(leader)}.`];
  return [`${CARDS[defense].name} saves ${leaderName(leader)} from ${CARDS[weapon].name}.`];
}

/** Why a battle ended as it did, and what it cost, in sentences. */
export function explainBattle({ outcome, sides, winner, bounty }: BattleReport): string[] {
  if (outcome === 'explosion')
    return ['A Lasgun meets a Shield. Every force and all spice in the territory are destroyed, with both leaders.'];
  if (outcome === 'twoTraitors')
    return ['Both leaders are traitors. Both die, and both sides lose all their forces here.'];

  const [won, lost] = sides[0].faction === winner ? sides : sides.toReversed();
  const rout = `${does(lost.faction, 'lose')} ${sizeOf(lost.forces) === 1 ? 'the only force there' : `all ${sizeOf(lost.forces)} forces`}.`;
  const pay = bounty > 0 ? [`The bank pays ${the(won.faction)} ${bounty} spice for the dead.`] : [];
  if (outcome === 'traitor')
    return [
      `${lost.plan.leader ? leaderName(lost.plan.leader) : 'The leader'} is a traitor, so the plans count for nothing.`,
      `${does(won.faction, 'lose')} nothing.`,
      rout,
      ...pay,
    ];

  const { dial } = won.plan;
  const [high, low] = [won, lost].map(({ total }) => dialText(total ?? 0));
  return [
    ...strike(won, lost),
    ...strike(lost, won),
    high === low ? `A tie at ${high} goes to the aggressor.` : `${high} beats ${low}.`,
    `${does(won.faction, 'lose')} ${dial === 0 ? 'no forces' : `forces worth the ${dialText(dial)} dialled`}.`,
    rout,
    ...pay,
  ];
}
