import type { ReactNode } from 'react';
import { type GameUi, Primer } from 'turnhall/kit';
import type { Card } from '../rules/cards.ts';
import type { Mastr } from '../rules/types.ts';
import { msg } from '../text.ts';
import { DuelCard } from './DuelCard.tsx';
import { rich, t } from './text.ts';
import { Wheel, WhoBeatsWhom } from './Wheel.tsx';

function Cards({ cards }: { cards: readonly Card[] }): ReactNode {
  return (
    <span className="mastr-example">
      {cards.map((card) => (
        <DuelCard key={card} card={card} />
      ))}
    </span>
  );
}

const STEPS = [
  ['lineUp', ['templar-3', 'sorcerer-2', 'archer-4']],
  ['class', ['archer-5', 'mage-1']],
  ['rank', ['rogue-2', 'rogue-4']],
] as const;

export function Summary(): ReactNode {
  return (
    <Primer
      picture={
        <div className="mastr-who is-small">
          <Wheel spotlight={null} />
        </div>
      }
      goal={rich('summary.goal')}
      steps={STEPS.map(([step, cards]) => ({
        title: t(`summary.${step}.title`),
        text: t(`summary.${step}.text`),
        picture: <Cards cards={cards} />,
      }))}
    />
  );
}

export const rules: GameUi<Mastr>['rules'] = [
  {
    title: msg('rules.cards.title'),
    Body: () => (
      <div className="th-stack">
        <p>{t('rules.cards.body')}</p>
        <WhoBeatsWhom />
      </div>
    ),
  },
  {
    title: msg('rules.battle.title'),
    kinds: ['commit'],
    Body: () => (
      <ol>
        <li>{t('rules.battle.commit')}</li>
        <li>{t('rules.battle.meet')}</li>
        <li>{t('rules.battle.score')}</li>
        <li>{t('rules.battle.discard')}</li>
        <li>{t('rules.battle.draw')}</li>
      </ol>
    ),
  },
  { title: msg('rules.arranging.title'), Body: () => <p>{t('rules.arranging.body')}</p> },
  { title: msg('rules.end.title'), Body: () => <p>{t('rules.end.body')}</p> },
];

export const tips: GameUi<Mastr>['tips'] = [
  { kind: 'commit', spot: 'hand', text: msg('tip.hand') },
  { kind: 'commit', spot: 'wheel', text: msg('tip.wheel') },
];
