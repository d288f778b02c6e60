import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { enterSite, useCurrentUser, whoAmI } from '../api/session.ts';
import { SignedOut } from './SignedOut.tsx';
import { SignInLink } from './SignInLink.tsx';
import { messageOf } from './Toasts.tsx';

/** Makes the visitor a guest. `action` is the button's words. */
export function NameForm({ action, onDone }: { action: string; onDone?(): void }): ReactNode {
  const id = useId();
  const doors = useCurrentUser()?.doors;
  const [name, setName] = useState('');
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    try {
      await enterSite('/api/guests', { name });
      onDone?.();
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  };

  if (doors && !doors.guests)
    return (
      <div className="name-form">
        <p>You need an account to play on this site.</p>
        <SignInLink className="th-button is-primary is-large" />
      </div>
    );
  return (
    <form className="name-form" onSubmit={submit}>
      <label htmlFor={id}>Your name</label>
      <input
        ref={focusSoon}
        id={id}
        className="th-input"
        dir="auto"
        autoComplete="nickname"
        enterKeyHint="go"
        aria-describedby={`${id}-note`}
        aria-invalid={problem !== ''}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <p id={`${id}-note`} className={problem ? 'problem' : 'th-hint'} aria-live="polite">
        {problem || 'This is what the other players see. No account is needed.'}
      </p>
      <Button type="submit" tone="primary" size="large" busy={busy}>
        {action}
      </Button>
      <p className="th-hint">
        Have an account? <SignInLink />
      </p>
    </form>
  );
}

/** Waits for a dialog around the field to open, which would otherwise move the focus to its first button. */
function focusSoon(field: HTMLElement | null): void {
  queueMicrotask(() => field?.focus());
}

type Answer = (named: boolean) => void;
let openPrompt: ((answer: Answer) => void) | undefined;

/** Resolves to whether the visitor has a name, after asking for one if they had none. */
export async function ensureNamed(): Promise<boolean> {
  return (await whoAmI()) !== null || new Promise((answer) => openPrompt?.(answer));
}

/** The dialog that `ensureNamed` opens, or the one for a visitor who has lost their name. */
export function NamePrompt(): ReactNode {
  const [asking, setAsking] = useState<{ answer: Answer; path: string } | null>(null);
  const [path] = useLocation();
  useEffect(() => {
    openPrompt = (answer) => setAsking({ answer, path });
  }, [path]);
  // Its link to signing in leaves the page, and the question with it.
  if (asking && asking.path !== path) setAsking(null);
  if (!asking) return <SignedOut />;

  const finish = (named: boolean): void => {
    setAsking(null);
    asking.answer(named);
  };
  return (
    <Dialog title="What shall we call you?" onClose={() => finish(false)}>
      <NameForm action="Continue" onDone={() => finish(true)} />
    </Dialog>
  );
}
