import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { signedOut } from '../api/session.ts';
import { SignInLink } from '../components/SignInLink.tsx';
import { useStore } from '../lib/store.ts';

const close = (): void => signedOut.set(false);

/** Tells a visitor that their session has ended, and offers to sign in. */
export function SignedOut(): ReactNode {
  if (!useStore(signedOut)) return null;
  return (
    <Dialog title={t('signIn.signedOut')} onClose={close}>
      <div className="th-stack">
        <p>{t('signIn.signedOutHint')}</p>
        <div className="th-row">
          <SignInLink className="th-button is-primary" onClick={close} />
          <Button onClick={close}>{t('signIn.notNow')}</Button>
        </div>
      </div>
    </Dialog>
  );
}
