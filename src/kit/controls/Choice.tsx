import { type ReactNode, useId } from 'react';

interface ChoiceProps<Value> {
  /** Names the group for a screen reader. */
  label: string;
  value: Value;
  options: readonly { value: Value; label: ReactNode }[];
  disabled?: boolean;
  onChange(value: Value): void;
}

/** One of a few values, all in view. */
export function Choice<Value>({ label, value, options, disabled, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="th-choice" aria-label={label} disabled={disabled}>
      {options.map((option) => (
        <label key={String(option.value)}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
