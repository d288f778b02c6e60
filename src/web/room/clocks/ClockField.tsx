import type { ReactNode } from 'react';
import { counted } from '../../../i18n/phrase.ts';
import { Choice, Field } from '../../../kit/index.ts';
import type { ClockSetting, Settings } from '../../../protocol/settings.ts';

const KINDS: { value: ClockSetting['kind']; label: string; usual: ClockSetting }[] = [
  { value: 'none', label: 'None', usual: { kind: 'none' } },
  { value: 'live', label: 'Live', usual: { kind: 'live', scale: 1 } },
  { value: 'days', label: 'Days', usual: { kind: 'days', days: 1 } },
];
const SCALES = [
  { value: 0.5, label: 'Fast' },
  { value: 1, label: 'Fair' },
  { value: 2, label: 'Generous' },
];
const DAYS = [1, 2, 3, 7].map((value) => ({ value, label: value }));

export function ClockField({
  clock,
  rated,
  onChange,
}: {
  clock: ClockSetting;
  /** A rated match always has a clock. */
  rated: boolean;
  onChange(clock: ClockSetting): void;
}): ReactNode {
  return (
    <>
      <Field
        label="Clock"
        hint={
          rated ? 'Whoever lets it run out can lose the match.' : 'When time runs out, a plain move is made for you.'
        }
      >
        <Choice
          label="Clock"
          value={clock.kind}
          options={KINDS.filter(({ value }) => !rated || value !== 'none')}
          onChange={(kind) => onChange(KINDS.find(({ value }) => value === kind)?.usual ?? clock)}
        />
      </Field>
      {clock.kind === 'live' && (
        <Field label="Time to decide" hint="Fair is the game's own allowance for each kind of decision.">
          <Choice
            label="Time to decide"
            value={clock.scale}
            options={SCALES}
            onChange={(scale) => onChange({ kind: 'live', scale })}
          />
        </Field>
      )}
      {clock.kind === 'days' && (
        <Field label="Days for a move" hint="Come and go as you like; the game waits.">
          <Choice
            label="Days for a move"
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
export function termsText({ clock }: Settings, rated: boolean): string {
  const timing =
    clock.kind === 'days'
      ? `${counted(clock.days, 'day')} for a move`
      : clock.kind === 'live'
        ? 'Live clock'
        : 'No clock';
  return `${timing}. ${rated ? 'Rated: once everybody has moved, leaving is a loss.' : 'Unrated.'}`;
}
