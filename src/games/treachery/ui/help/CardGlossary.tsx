import type { ReactNode } from 'react';
import { CARD_KINDS, kindOf, TREACHERY_DECK } from '../../data/index.ts';
import { CardPicture } from '../art/Cards.tsx';
import { rich, t } from '../text.ts';

export function CardGlossary(): ReactNode {
  return (
    <ul className="treachery-glossary">
      {CARD_KINDS.map((kind) => {
        const cards = TREACHERY_DECK.filter((card) => kindOf(card) === kind);
        return (
          <li key={kind}>
            <CardPicture card={cards[0]} />
            <p>
              {rich('cardGlossary.entry', {
                kind: t(`kind.${kind}.title`),
                count: cards.length,
                text: t(`kind.${kind}.text`),
              })}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
