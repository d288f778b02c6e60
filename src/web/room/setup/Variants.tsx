import { type ReactNode, useId } from 'react';
import { t } from '../../../i18n/translate.ts';
import type { OptionFormProps } from './OptionForm.tsx';
import { variantOf, withVariant } from './options.ts';

/** A game's named ways to play. None is checked once the options have been changed by hand. */
export function Variants({ game, chosen, onChange }: OptionFormProps): ReactNode {
  const name = useId();
  if (!game.variants?.length) return null;
  const current = variantOf(game, chosen);
  return (
    <fieldset className="variants" aria-label={t('setup.variants')}>
      {game.variants.map((variant) => (
        <label key={variant.title}>
          <input
            type="radio"
            name={name}
            checked={variant === current}
            onChange={() => onChange(withVariant(game, chosen, variant))}
          />
          <span>
            <b>{variant.title}</b> <span className="th-hint">{variant.description}</span>
          </span>
        </label>
      ))}
      {!current && <p className="th-hint">{t('setup.ownOptions')}</p>}
    </fieldset>
  );
}
