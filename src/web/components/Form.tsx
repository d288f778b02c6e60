import { type ComponentProps, type FormEvent, type ReactNode, useId, useState } from 'react';
import { Button, type ButtonProps } from '../../kit/controls/Button.tsx';
import { messageOf } from './Toasts.tsx';
import './form.css';

interface FormProps {
  /** The submit button's label. */
  action: string;
  tone?: ButtonProps['tone'];
  /** Gets each field by its name. If it throws, the reason is shown and what was typed stays. */
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  children?: ReactNode;
}

export function Form({ action, tone = 'primary', onSubmit, children }: FormProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');

  const submit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const fields: Record<string, string> = {};
    new FormData(form).forEach((value, name) => {
      fields[name] = String(value);
    });
    setBusy(true);
    setProblem('');
    try {
      await onSubmit(fields);
      form.reset();
    } catch (error) {
      setProblem(messageOf(error));
    }
    setBusy(false);
  };

  return (
    <form className="form" onSubmit={submit}>
      {children}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <Button type="submit" tone={tone} busy={busy}>
        {action}
      </Button>
    </form>
  );
}

interface TextFieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
}

export function TextField({ label, hint, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="form-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="th-input"
        dir="auto"
        autoComplete="off"
        aria-describedby={hint && `${id}-hint`}
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="th-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
