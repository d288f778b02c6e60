import type { ReactNode } from 'react';
import { Card, Counter, classes, plainText } from 'turnhall/kit';
import { DEV_CARDS, type DevCard, RESOURCES } from '../../rules/components/names.ts';
import { amount, cardTitle } from '../../words/names.ts';
import { myHand, myself, type Table, whyNot } from '../table.ts';
import { t } from '../text.ts';
import { Front } from './faces.tsx';

interface HandProps {
  table: Table;
  /** Starts a trade with a card of this kind. Null when no trade is possible. */
  onTrade: ((kind: number) => void) | null;
  onOpen(card: DevCard): void;
}

/** My cards, in piles that keep their places. */
export function Hand({ table, onTrade, onOpen }: HandProps): ReactNode {
  const me = myself(table);
  if (!me) return null;
  const hand = myHand(table);
  const developments = [...(me.devCards ?? []), ...(me.newDevCards ?? [])];
  return (
    <div className="catan-hand">
      <div data-spot="hand">
        {RESOURCES.map((resource, kind) => (
          <div
            key={resource}
            className={classes('catan-pile', hand[kind] === 0 && 'is-empty', hand[kind] > 1 && 'is-thick')}
            data-anchor={`hand-${resource}`}
          >
            <Card
              face={<Front face={resource} />}
              label={plainText(amount(resource, hand[kind]))}
              explain={t('hand.resource', { cards: amount(resource, hand[kind]), rate: me.rates[resource] })}
              onPick={onTrade && hand[kind] > 0 ? () => onTrade(kind) : undefined}
            />
            <span className="catan-count" aria-hidden="true">
              <Counter value={hand[kind]} />
            </span>
          </div>
        ))}
      </div>
      {developments.length > 0 && (
        <div className="catan-developments">
          {DEV_CARDS.filter((card) => developments.includes(card)).map((card) => {
            const count = developments.filter((held) => held === card).length;
            const playable = card !== 'victoryPoint' && !whyNot(table, card);
            return (
              <div key={card} className={classes('catan-pile', playable && 'is-playable')}>
                <Card
                  face={<Front face={card} />}
                  label={t('hand.devCard', { card: cardTitle(card), count })}
                  explain={t(`card.${card}.effect`)}
                  onPick={() => onOpen(card)}
                />
                {count > 1 && (
                  <span className="catan-count" aria-hidden="true">
                    {count}
                  </span>
                )}
              </div>
            );
          })}
        </div>
      )}
    </div>
  );
}
