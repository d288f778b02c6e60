import type { ReactNode } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { signedOut } from '../api/session.ts';
import { useStore } from '../lib/store.ts';
import { SignInLink } from './SignInLink.tsx';

const close = (): void => signedOut.set(false);

/** Tells a visitor that their session has ended, and offers the way back. */
export function SignedOut(): ReactNode {
  if (!useStore(signedOut)) return null;
  return (
    <Dialog title="You were signed out." onClose={close}>
      <div className="th-stack">
        <p>This device is no longer signed in. If you have an account, sign in and your seats are there.</p>
        <div className="th-row">
          <SignInLink className="th-button is-primary" onClick={close} />
          <Button onClick={close}>Not now</Button>
        </div>
      </div>
    </Dialog>
  );
}
