import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from './Button.tsx';

interface StepperProps {
  /** What is counted. It names the field, and the buttons as "More …" and "Fewer …". */
  label: string;
  value: number;
  min?: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

/** A whole number in a range, by tap, arrow key or typing. */
export function Stepper({ label, value, min = 0, max, step = 1, onChange }: StepperProps): ReactNode {
  // Kept apart from the value, so that "1" on the way to "12" is not clamped while it is being typed.
  const [typed, setTyped] = useState<string | null>(null);
  const change = (next: number): void => onChange(Math.max(min, Math.min(max, Math.round(next))));
  return (
    <span className="th-stepper">
      <Button
        tone="quiet"
        icon="minus"
        aria-label={t('kit.stepper.fewer', { label })}
        unavailable={value <= min && t('kit.stepper.least', { min })}
        onClick={() => change(value - step)}
      />
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={min}
        max={max}
        step={step}
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          if (Number.isFinite(target.valueAsNumber)) change(target.valueAsNumber);
        }}
        onBlur={() => setTyped(null)}
      />
      <Button
        tone="quiet"
        icon="plus"
        aria-label={t('kit.stepper.more', { label })}
        unavailable={value >= max && t('kit.stepper.most', { max })}
        onClick={() => change(value + step)}
      />
    </span>
  );
}
