import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Choice, Field } from '../../../kit/index.ts';
import type { ClockSetting, Settings } from '../../../protocol/settings.ts';

const DEFAULTS: ClockSetting[] = [{ kind: 'none' }, { kind: 'live', scale: 1 }, { kind: 'days', days: 1 }];
const DAYS = [1, 2, 3, 7].map((value) => ({ value, label: value }));

interface ClockFieldProps {
  clock: ClockSetting;
  /** A rated match always has a clock. */
  rated: boolean;
  onChange(clock: ClockSetting): void;
}

export function ClockField({ clock, rated, onChange }: ClockFieldProps): ReactNode {
  const kinds = DEFAULTS.filter(({ kind }) => !rated || kind !== 'none');
  return (
    <>
      <Field label={t('clocks.clock')} hint={rated ? t('clocks.ratedHint') : t('clocks.unratedHint')}>
        <Choice
          label={t('clocks.clock')}
          value={clock.kind}
          options={kinds.map(({ kind }) => ({ value: kind, label: t(`clocks.kind.${kind}`) }))}
          onChange={(chosen) => onChange(kinds.find(({ kind }) => kind === chosen) ?? clock)}
        />
      </Field>
      {clock.kind === 'live' && (
        <Field label={t('clocks.timeToDecide')} hint={t('clocks.scaleHint')}>
          <Choice
            label={t('clocks.timeToDecide')}
            value={clock.scale}
            options={[
              { value: 0.5, label: t('clocks.fast') },
              { value: 1, label: t('clocks.fair') },
              { value: 2, label: t('clocks.generous') },
            ]}
            onChange={(scale) => onChange({ kind: 'live', scale })}
          />
        </Field>
      )}
      {clock.kind === 'days' && (
        <Field label={t('clocks.daysForMove')} hint={t('clocks.daysHint')}>
          <Choice
            label={t('clocks.daysForMove')}
            value={clock.days}
            options={DAYS}
            onChange={(days) => onChange({ kind: 'days', days })}
          />
        </Field>
      )}
    </>
  );
}

/** The clock and the stakes, for those who cannot change them. */
export function clockAndRatingText({ clock }: Settings, rated: boolean): string {
  return t('clocks.terms', { clock: clock.kind, days: clock.kind === 'days' ? clock.days : 0, rated });
}
