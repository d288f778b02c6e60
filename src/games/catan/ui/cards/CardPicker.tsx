import type { ReactNode } from 'react';
import { Card, classes, Icon } from 'turnhall/kit';
import type { Counts } from '../../rules/components/cards.ts';
import { RESOURCES } from '../../rules/components/names.ts';
import { amount, resourceName } from '../../words/names.ts';
import { t } from '../text.ts';
import { Front } from './faces.tsx';

interface CardPickerProps {
  /** What picking a card does, which heads the row and names each card. */
  verb: 'get' | 'give' | 'take' | 'name' | 'drop';
  picked: Counts;
  onChange(picked: Counts): void;
  /** Why one more of a kind cannot be picked. */
  refuse(kind: number): string | false;
  /** The cards to pick from, shown on each card's corner. */
  stock?: Counts;
  /** Small print under a card of which none is picked. */
  note?(kind: number): string;
}

/** A row of the five resources. A tap on a card picks one more, and the count beneath puts one back. */
export function CardPicker({ verb, picked, onChange, refuse, stock, note }: CardPickerProps): ReactNode {
  const change = (kind: number, by: number): void => onChange(picked.with(kind, picked[kind] + by));
  return (
    <fieldset className="catan-picker" aria-label={t(`picker.${verb}.title`)}>
      <b aria-hidden="true">{t(`picker.${verb}.title`)}</b>
      {RESOURCES.map((resource, kind) => (
        <div key={resource} className={classes('catan-pile', picked[kind] > 0 && 'is-picked')}>
          <Card
            face={<Front face={resource} />}
            label={t(`picker.${verb}.card`, { resource: resourceName(resource) })}
            unavailable={refuse(kind)}
            onPick={() => change(kind, 1)}
          />
          {stock && <span className="catan-count">{stock[kind] - picked[kind]}</span>}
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
