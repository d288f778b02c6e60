import type { ReactNode } from 'react';
import { Button, Card, classes, Icon } from 'turnhall/kit';
import type { Counts } from '../../rules/components/cards.ts';
import { RESOURCES } from '../../rules/components/names.ts';
import { amount, resourceName } from '../../words/names.ts';
import { Goods } from '../art/goods.tsx';
import { t } from '../text.ts';
import { Front } from './faces.tsx';

interface CardPickerProps {
  /** What picking a card does, which heads the row and names each card. */
  verb: 'get' | 'give' | 'take' | 'name' | 'drop';
  picked: Counts;
  onChange(picked: Counts): void;
  /** Why one more of a kind cannot be picked. */
  refuse(kind: number): string | false;
  /** My hand, if that is what is picked from. Anything else is drawn as tokens, so that it is not taken for a hand. */
  stock?: Counts;
  /** Small print by a card of which none is picked. */
  note?(kind: number): string;
}

/** A row of the five resources. A tap on a card picks one more, and the count by it puts one back. */
export function CardPicker({ verb, picked, onChange, refuse, stock, note }: CardPickerProps): ReactNode {
  const change = (kind: number, by: number): void => onChange(picked.with(kind, picked[kind] + by));
  return (
    <fieldset className="catan-picker" aria-label={t(`picker.${verb}.title`)}>
      <b aria-hidden="true">{t(`picker.${verb}.title`)}</b>
      {RESOURCES.map((resource, kind) => (
        <div key={resource} className={classes('catan-pick', picked[kind] > 0 && 'is-picked')}>
          {stock ? (
            <div
              className={classes('catan-pile', stock[kind] === picked[kind] && 'is-empty')}
              data-anchor={`hand-${resource}`}
            >
              <Card
                face={<Front face={resource} />}
                label={t(`picker.${verb}.card`, { resource: resourceName(resource) })}
                unavailable={refuse(kind)}
                onPick={() => change(kind, 1)}
              />
              <span className="catan-count">{stock[kind] - picked[kind]}</span>
            </div>
          ) : (
            <Button
              className={`catan-token catan-tint is-${resource}`}
              aria-label={t(`picker.${verb}.card`, { resource: resourceName(resource) })}
              unavailable={refuse(kind)}
              onClick={() => change(kind, 1)}
            >
              <svg viewBox="-22 -22 44 44" aria-hidden="true">
                <Goods resource={resource} />
              </svg>
            </Button>
          )}
          {picked[kind] > 0 ? (
            <button
              type="button"
              className="catan-less"
              aria-label={t('picker.putBack', { cards: amount(resource, picked[kind]) })}
              onClick={() => change(kind, -1)}
            >
              {picked[kind]}
              <Icon name="minus" />
            </button>
          ) : (
            <small className="catan-note">{note?.(kind)}</small>
          )}
        </div>
      ))}
    </fieldset>
  );
}
