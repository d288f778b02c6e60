import { type ReactNode, useId } from 'react';

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <label className="th-field">
      <span>
        <b id={`${id}-label`}>{label}</b>
        <span id={`${id}-hint`} className="th-hint">
          {hint}
        </span>
      </span>
      <input
        className="th-switch"
        type="checkbox"
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-hint`}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

/** A setting's name and one-line explanation, with its control beside them. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <div className="th-field is-wrapping">
      <span>
        <b>{label}</b>
        <span className="th-hint">{hint}</span>
      </span>
      {children}
    </div>
  );
}
