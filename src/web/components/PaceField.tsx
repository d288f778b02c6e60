import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Field } from '../../kit/controls/Switch.tsx';
import type { Pace } from '../../protocol/settings.ts';

export const PACES: readonly Pace[] = ['relaxed', 'normal', 'quick'];

interface PaceFieldProps {
  pace: Pace;
  /** Why it cannot be changed. */
  unavailable?: string | false;
  onChange(pace: Pace): void;
}

export function PaceField({ pace, unavailable, onChange }: PaceFieldProps): ReactNode {
  const options = PACES.map((value) => ({ value, label: t(`setup.pace.${value}`) }));
  return (
    <Field label={t('setup.pace')} hint={unavailable || t('setup.paceHint')}>
      <Choice label={t('setup.pace')} value={pace} options={options} disabled={!!unavailable} onChange={onChange} />
    </Field>
  );
}
