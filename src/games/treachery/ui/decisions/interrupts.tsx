import type { ReactNode } from 'react';
import { plainText } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import type { AskOf, KaramaUse } from '../../types/index.ts';
import { advantageText, cardName } from '../../words/names.ts';
import { questionText } from '../../words/questions.ts';
import { toggled, useDraft } from '../context.ts';
import { Act, CardSet, Panel, Pass } from '../controls.tsx';
import { t } from '../text.ts';
import { Hold, Pause } from './pauses.tsx';

export function Answer({ ask }: { ask: AskOf<'answer'> }): ReactNode {
  return (
    <Panel
      title={t('interrupts.truthtrance')}
      hint={t('interrupts.askEveryoneHears', { asker: ask.asker })}
      buttons={[false, true].map((yes) => (
        <Act key={`${yes}`} action={ask.answers.includes(yes) ? { type: 'answer', yes } : t('interrupts.youCouldNot')}>
          {yes ? t('interrupts.yes') : t('interrupts.no')}
        </Act>
      ))}
    >
      <p className="treachery-question">{plainText(questionText(ask.question))}</p>
    </Panel>
  );
}

function effectOf(karama: KaramaUse): string {
  if (karama.use === 'block') return t('interrupts.blockEffect', { effect: advantageText(karama.advantage) });
  return karama.use === 'ship' ? t('interrupts.itHalvesFare') : t('interrupts.itPays');
}

export function CancelKarama({ ask }: { ask: AskOf<'cancelKarama'> }): ReactNode {
  const about = t('interrupts.beneGesseritUse', { effect: effectOf(ask.karama) });
  if (!ask.playable) return <Pause about={about} />;
  return (
    <Panel
      title={t('interrupts.cancelIt')}
      hint={about}
      buttons={
        <>
          <Hold />
          <Pass>{t('interrupts.letItStand')}</Pass>
          <Act action={{ type: 'cancelKarama' }}>{t('interrupts.cancelButton')}</Act>
        </>
      }
    />
  );
}

export function GiveBack({ ask }: { ask: AskOf<'giveBack'> }): ReactNode {
  const [chosen, setChosen] = useDraft<number[]>('cards', []);
  const cards = chosen.map((index) => ask.hand[index]);

  return (
    <Panel
      title={t('interrupts.giveTitle', { count: ask.count, target: ask.target })}
      hint={t('interrupts.youTookAny', { cards: listOf(ask.taken.map(cardName), 'unit') })}
      buttons={
        <Act
          action={
            cards.length === ask.count
              ? { type: 'giveBack', cards }
              : t('interrupts.pickExactlyCard', { count: ask.count })
          }
        >
          {t('interrupts.giveButton', { count: ask.count })}
        </Act>
      }
    >
      <CardSet
        label={t('interrupts.cardsToGive')}
        cards={ask.hand}
        chosen={chosen}
        onToggle={(index) => setChosen(toggled(chosen, index))}
      />
    </Panel>
  );
}
