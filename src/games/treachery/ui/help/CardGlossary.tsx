import type { ReactNode } from 'react';
import { CARD_KINDS, KINDS, kindOf, TREACHERY_DECK } from '../../data/index.ts';
import { capital } from '../../words/names.ts';
import { CardPicture } from '../art/Cards.tsx';

export function CardGlossary(): ReactNode {
  return (
    <ul className="treachery-glossary">
      {CARD_KINDS.map((kind) => {
        const cards = TREACHERY_DECK.filter((card) => kindOf(card) === kind);
        return (
          <li key={kind}>
            <CardPicture card={cards[0]} />
            <p>
              <b>
                {capital(KINDS[kind].name)} ({cards.length}).
              </b>{' '}
              {KINDS[kind].text}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
