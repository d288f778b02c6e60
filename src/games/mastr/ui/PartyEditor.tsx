import type { KeyboardEvent, ReactNode } from 'react';
import { classes, Fan, plainText, useExplain, useSlide } from 'turnhall/kit';
import type { Card } from '../rules/cards.ts';
import { PARTY_SIZE } from '../rules/numbers.ts';
import { msg } from '../text.ts';
import { cardHint, cardName } from '../words.ts';
import { DuelCard } from './DuelCard.tsx';
import type { Drag } from './drag.ts';
import type { LineUp } from './line-up.ts';
import { t } from './text.ts';

const ordinal = (place: number): string => t('place.ordinal', { place: place + 1 });

/** The controls for arranging a party, available until it is committed. */
export interface PartyEditor {
  lineUp: LineUp;
  drag: Drag;
}

/** The keys 1, 2 and 3 send the focused card to that place. */
function placeByKey(event: KeyboardEvent, card: Card | null, lineUp: LineUp): void {
  const place = Number(event.key) - 1;
  const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
  if (card && plain && place >= 0 && place < PARTY_SIZE) lineUp.move(card, place);
}

/** A card slides between the hand and its place. In the hand, a card that has been sent leaves its shadow. */
function SlidingCard({ card, shadow }: { card: Card; shadow?: boolean }): ReactNode {
  const slide = useSlide(card);
  return (
    <span ref={shadow ? undefined : slide} className="mastr-sliding">
      <DuelCard card={card} />
    </span>
  );
}

function HandCard({ card, lineUp, drag }: { card: Card } & PartyEditor): ReactNode {
  const place = lineUp.places.indexOf(card);
  const noRoom = place < 0 && lineUp.next < 0;
  const hint = plainText(cardHint(card));
  const { triggers, bubble, show } = useExplain(drag.carried ? null : noRoom ? t('hand.partyFull') : hint);
  return (
    <>
      <button
        type="button"
        className={classes('mastr-pick', (place >= 0 || drag.carried?.card === card) && 'is-away')}
        aria-label={plainText(cardName(card))}
        aria-description={place >= 0 ? t('place.inParty', { place: place + 1 }) : hint}
        aria-pressed={place >= 0}
        aria-keyshortcuts="1 2 3"
        {...triggers}
        {...drag.handlers(card)}
        onKeyDownCapture={(event) => placeByKey(event, card, lineUp)}
        onClick={(event) => (noRoom ? show(event.currentTarget) : lineUp.toggle(card))}
      >
        <SlidingCard card={card} shadow={place >= 0} />
        {place >= 0 && <span className="mastr-sent">{ordinal(place)}</span>}
      </button>
      {bubble}
    </>
  );
}

interface HandProps {
  label: string;
  cards: readonly Card[];
  editor?: PartyEditor | null;
}

export function Hand({ label, cards, editor }: HandProps): ReactNode {
  return (
    <div className="mastr-hand" data-spot="hand" data-anchor="hand">
      <Fan label={label} spread={8}>
        {cards.map((card) =>
          editor ? <HandCard key={card} card={card} {...editor} /> : <DuelCard key={card} card={card} explained />,
        )}
      </Fan>
    </div>
  );
}

/** One place of my party. It stays the same button whether full or empty, and so keeps the focus. */
export function PartyPlace({ place, lineUp, drag }: { place: number } & PartyEditor): ReactNode {
  const card = lineUp.places[place];
  const aimed = drag.carried ? drag.carried.over === place : lineUp.next === place;
  return (
    <>
      <button
        type="button"
        className={classes(
          'mastr-place mastr-pick',
          aimed && 'is-aimed',
          card && drag.carried?.card === card && 'is-away',
        )}
        aria-label={t('place.label', { place: place + 1, card: card ? cardName(card) : msg('place.empty') })}
        aria-description={card ? t('place.takeBack') : t('place.sendHere')}
        {...drag.handlers(card)}
        onKeyDown={(event) => placeByKey(event, card, lineUp)}
        onClick={() => (card ? lineUp.move(card, null) : lineUp.aimAt(place))}
      >
        {card ? <SlidingCard key={card} card={card} /> : ordinal(place)}
      </button>
      {place > 0 && (card || lineUp.places[place - 1]) && (
        <button
          type="button"
          className="mastr-swap"
          aria-label={t('place.swap', { one: ordinal(place - 1), other: ordinal(place) })}
          onClick={() => lineUp.swap(place - 1, place)}
        >
          <svg viewBox="-4 -4 32 32" aria-hidden="true">
            <circle cx="12" cy="12" r="15" />
            <path d="M5 8.5h14l-4-4M19 15.5H5l4 4" />
          </svg>
        </button>
      )}
    </>
  );
}
