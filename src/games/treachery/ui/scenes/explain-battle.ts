import { plainText } from 'turnhall/kit';
import { kills } from '../../data/index.ts';
import { sizeOf } from '../../rules/helpers.ts';
import type { BattleReport, BattleSide } from '../../types/index.ts';
import { dialText, leaderName } from '../../words/names.ts';
import { t } from '../text.ts';

function strike({ plan: { weapon } }: BattleSide, { plan: { leader, defense } }: BattleSide): string[] {
  if (!weapon || !leader || !kills(weapon, null)) return [];
  if (kills(weapon, defense) || !defense)
    return [t('verdict.kills', { card: t(`card.${weapon}`), leader: leaderName(leader) })];
  return [
    t('verdict.savesFrom', { defense: t(`card.${defense}`), leader: leaderName(leader), weapon: t(`card.${weapon}`) }),
  ];
}

/** Why a battle ended as it did, and what it cost, in sentences. */
export function explainBattle({ outcome, sides, winner, bounty }: BattleReport): string[] {
  if (outcome === 'explosion') return [t('verdict.lasgunMeetsShield')];
  if (outcome === 'twoTraitors') return [t('verdict.bothLeadersAre')];

  const [won, lost] = sides[0].faction === winner ? sides : sides.toReversed();
  const rout = t('verdict.rout', { faction: lost.faction, count: sizeOf(lost.forces) });
  const pay = bounty > 0 ? [t('verdict.bankPaysSpice', { faction: won.faction, bounty })] : [];
  if (outcome === 'traitor')
    return [
      lost.plan.leader
        ? t('verdict.isTraitorSo', { leader: leaderName(lost.plan.leader) })
        : t('verdict.leaderIsTraitor'),
      t('verdict.noLoss', { faction: won.faction }),
      rout,
      ...pay,
    ];

  const { dial } = won.plan;
  const [high, low] = [won, lost].map(({ total }) => plainText(dialText(total ?? 0)));
  return [
    ...strike(won, lost),
    ...strike(lost, won),
    high === low ? t('verdict.tieAtGoes', { high }) : t('verdict.beats', { high, low }),
    t('verdict.winnerLoses', { faction: won.faction, none: dial === 0, dial: dialText(dial) }),
    rout,
    ...pay,
  ];
}
