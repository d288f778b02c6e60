import type { ReactNode } from 'react';
import { counted } from 'turnhall/sdk';
import { ADVANTAGES, CARDS, FACTIONS } from '../../data/index.ts';
import type { AskOf, KaramaUse } from '../../types.ts';
import { does } from '../../words/names.ts';
import { questionText } from '../../words/questions.ts';
import { toggled, useDraft } from '../context.ts';
import { Act, CardSet, Panel, Pass } from '../controls.tsx';
import { Hold, Pause } from './pauses.tsx';

export function Answer({ ask }: { ask: AskOf<'answer'> }): ReactNode {
  return (
    <Panel
      title="Truthtrance"
      hint={`${does(ask.asker, 'ask')}. Everyone hears your answer, and you must keep to it.`}
      buttons={[false, true].map((yes) => (
        <Act
          key={`${yes}`}
          action={ask.answers.includes(yes) ? { type: 'answer', yes } : 'You could not keep to that answer'}
        >
          {yes ? 'Yes' : 'No'}
        </Act>
      ))}
    >
      <p className="treachery-question">{questionText(ask.question)}</p>
    </Panel>
  );
}

function effectOf(karama: KaramaUse): string {
  if (karama.use === 'block') return `${ADVANTAGES[karama.advantage].effect}.`;
  return karama.use === 'ship' ? 'It halves a fare.' : 'It pays for the card on auction.';
}

export function CancelKarama({ ask }: { ask: AskOf<'cancelKarama'> }): ReactNode {
  const about = `The Bene Gesserit use a worthless card as a Karama. ${effectOf(ask.karama)}`;
  if (!ask.playable) return <Pause about={about} />;
  return (
    <Panel
      title="Cancel it with your Karama?"
      hint={about}
      buttons={
        <>
          <Hold />
          <Pass>Let it stand</Pass>
          <Act action={{ type: 'cancelKarama' }}>Cancel it</Act>
        </>
      }
    />
  );
}

export function GiveBack({ ask }: { ask: AskOf<'giveBack'> }): ReactNode {
  const [chosen, setChosen] = useDraft<number[]>('cards', []);
  const cards = chosen.map((index) => ask.hand[index]);
  const due = counted(ask.count, 'card');
  return (
    <Panel
      title={`Give ${due} to the ${FACTIONS[ask.target].name}`}
      hint={`You took ${ask.taken.map((card) => CARDS[card].name).join(', ')}. Any of your cards may go back.`}
      buttons={
        <Act action={cards.length === ask.count ? { type: 'giveBack', cards } : `Pick exactly ${due}`}>Give {due}</Act>
      }
    >
      <CardSet
        label="Cards to give"
        cards={ask.hand}
        chosen={chosen}
        onToggle={(index) => setChosen(toggled(chosen, index))}
      />
    </Panel>
  );
}
