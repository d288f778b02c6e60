import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { useLocation } from 'wouter';
import { Store } from '../../engine/store.ts';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { rich } from '../../kit/text/PhraseText.tsx';
import { call } from '../api/routes.ts';
import { startSession, useCurrentUser, whoAmI } from '../api/session.ts';
import { SignInLink } from '../components/SignInLink.tsx';
import { messageOf } from '../components/Toasts.tsx';
import { useStore } from '../lib/store.ts';
import { SignedOut } from './SignedOut.tsx';

/** Makes the visitor a guest. `action` is the button's label. */
export function NameForm({ action, onDone }: { action: string; onDone?(): void }): ReactNode {
  const id = useId();
  const signupPolicy = useCurrentUser()?.doors;
  const [name, setName] = useState('');
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    try {
      await startSession(call('POST /api/guests', { body: { name } }));
      onDone?.();
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  };

  if (signupPolicy?.guests === false)
    return (
      <div className="name-form">
        <p>{t('signIn.needsAccount')}</p>
        <SignInLink className="th-button is-primary is-large" />
      </div>
    );
  return (
    <form className="name-form" onSubmit={submit}>
      <label htmlFor={id}>{t('signIn.yourName')}</label>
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
        {problem || t('signIn.nameHint')}
      </p>
      <Button type="submit" tone="primary" size="large" busy={busy}>
        {action}
      </Button>
      <p className="th-hint">{rich('signIn.haveAccount', { link: (label) => <SignInLink>{label}</SignInLink> })}</p>
    </form>
  );
}

/** Waits for a dialog around the field to open, which would otherwise move the focus to its first button. */
function focusSoon(field: HTMLElement | null): void {
  queueMicrotask(() => field?.focus());
}

/** While the dialog is open: takes whether a name was given. */
const prompt = new Store<((named: boolean) => void) | null>(null);

/** Resolves to whether the visitor has a name, after asking for one if they had none. */
export async function ensureNamed(): Promise<boolean> {
  return (await whoAmI()) !== null || new Promise((answer) => prompt.set(answer));
}

/** The dialog that `ensureNamed` opens, or the one for a visitor who was signed out. */
export function NamePrompt(): ReactNode {
  const asking = useStore(prompt);
  const [path] = useLocation();
  // Its link to signing in leaves the page, which closes the dialog.

  useEffect(() => () => prompt.set(null), [path]);
  if (!asking) return <SignedOut />;

  const finish = (named: boolean): void => {
    prompt.set(null);
    asking(named);
  };
  return (
    <Dialog title={t('signIn.askName')} onClose={() => finish(false)}>
      <NameForm action={t('signIn.continue')} onDone={() => finish(true)} />
    </Dialog>
  );
}
