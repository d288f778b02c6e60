import type { ReactNode } from 'react';
import { CARD_KINDS, type Card, kindOf, TREACHERY_DECK } from '../../data/index.ts';
import { knownCards } from '../../rules/helpers.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { FactionName } from '../art/Marks.tsx';
import { keyed, useScreen } from '../context.ts';
import { t } from '../text.ts';

function CardRow({ cards, unknown = 0 }: { cards: readonly Card[]; unknown?: number }): ReactNode {
  return (
    <div className="treachery-cards">
      {keyed(cards).map(([key, card]) => (
        <TreacheryCard key={key} card={card} />
      ))}
      {[...Array(Math.max(0, unknown)).keys()].map((place) => (
        <TreacheryCard key={place} card={null} />
      ))}
      {cards.length + unknown === 0 && <span className="th-hint">{t('cardTracker.none')}</span>}
    </div>
  );
}

/** Every card that the viewer has seen, kept for them so that nobody needs a notepad. */
export function CardTracker(): ReactNode {
  const { view, events } = useScreen();
  const known = knownCards(events);
  const hands = view.players.map(({ faction, hand, handSize }) => ({
    faction,
    handSize,
    cards: hand ?? known[faction],
  }));
  const placed = [
    ...hands.flatMap(({ cards }) => cards),
    ...view.discards,
    ...(view.shieldWall ? [] : (['family-atomics'] as const)),
  ];
  const unseen = CARD_KINDS.map((kind) => {
    const count = (cards: readonly Card[]): number => cards.filter((card) => kindOf(card) === kind).length;
    return { kind, count: count(TREACHERY_DECK) - count(placed) };
  });
  return (
    <>
      <div className="treachery-hands">
        {hands.map(({ faction, cards, handSize }) => (
          <div key={faction}>
            <FactionName faction={faction} />
            <CardRow cards={cards} unknown={handSize - cards.length} />
          </div>
        ))}
      </div>
      <h3>{t('cardTracker.discards')}</h3>
      <CardRow cards={view.discards} />
      <h3>{t('cardTracker.inDeck', { deckSize: view.deckSize })}</h3>
      <ul className="treachery-unseen">
        {unseen
          .filter(({ count }) => count > 0)
          .map(({ kind, count }) => (
            <li key={kind}>
              <b>{count}</b> {t(`kind.${kind}.title`)}
            </li>
          ))}
      </ul>
    </>
  );
}
