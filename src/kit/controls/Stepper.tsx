import { type ReactNode, useState } from 'react';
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
  // Kept apart from the value, so that "1" on the way to "12" is not corrected under the typist's hands.
  const [typed, setTyped] = useState<string | null>(null);
  const change = (next: number): void => onChange(Math.max(min, Math.min(max, Math.round(next))));
  return (
    <span className="th-stepper">
      <Button
        tone="quiet"
        icon="minus"
        aria-label={`Fewer ${label}`}
        unavailable={value <= min && `The least is ${min}`}
        onClick={() => change(value - step)}
      />
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        {...{ min, max, step }}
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
        aria-label={`More ${label}`}
        unavailable={value >= max && `The most is ${max}`}
        onClick={() => change(value + step)}
      />
    </span>
  );
}
