import type { CSSProperties, ReactNode } from 'react';
import { Card as KitCard, plainText } from 'turnhall/kit';
import { type Card, type CardClass, classOf, PREY, rankOf } from '../rules/cards.ts';
import { cardHint, cardName } from '../words.ts';
import back from './art/back.svg';
import { CLASS_STYLES } from './class-styles.ts';
import { t } from './text.ts';

/** A class's icon on a disc of its colour. */
export function ClassIcon({ of }: { of: CardClass }): ReactNode {
  const { colour, glyph } = CLASS_STYLES[of];
  return (
    <svg className="mastr-class-icon" viewBox="-4 -4 32 32" aria-hidden="true">
      <circle cx="12" cy="12" r="15" fill={colour} stroke="#ecd08a" strokeWidth="1.6" />
      <path d={glyph} fill="#fff" />
    </svg>
  );
}

function Face({ card }: { card: Card }): ReactNode {
  const cardClass = classOf(card);
  const { portrait, colour } = CLASS_STYLES[cardClass];
  return (
    <span className="mastr-face" style={{ '--colour': colour } as CSSProperties}>
      <img src={portrait} alt="" draggable={false} />
      <span className="mastr-title">{t(`class.${cardClass}`)}</span>
      <span className="mastr-rank">{rankOf(card)}</span>
      <span className="mastr-prey">
        <span>{t('card.beats')}</span>
        {PREY[cardClass].map((prey) => (
          <ClassIcon key={prey} of={prey} />
        ))}
      </span>
    </span>
  );
}

interface DuelCardProps {
  /** Null shows the back. Giving the card later turns it over. */
  card: Card | null;
  /** Whether it explains itself. Inside a button, the button does that. */
  explained?: boolean;
}

export function DuelCard({ card, explained }: DuelCardProps): ReactNode {
  return (
    <KitCard
      className="mastr-card"
      faceDown={!card}
      label={card ? plainText(cardName(card)) : undefined}
      explain={explained && card ? plainText(cardHint(card)) : undefined}
      face={card ? <Face card={card} /> : <span />}
      back={
        <span className="mastr-face is-back">
          <img src={back} alt="" draggable={false} />
        </span>
      }
    />
  );
}
