import type { ReactNode } from 'react';
import { useCurrentUser } from '../../api/session.ts';
import { SignInLink } from '../../components/SignInLink.tsx';

/** A room's link grants no seat, so the way to carry one along needs saying. */
export function OtherDevice(): ReactNode {
  if (useCurrentUser()?.kind !== 'guest')
    return <p className="th-hint">Sign in there, and this game is at the top of the home page. Both can stay open.</p>;
  return (
    <div className="th-stack">
      <p className="th-hint">
        Only this browser knows you. Choose a password, sign in there, and the seat is still yours.
      </p>
      <SignInLink to="/register" className="th-button is-plain">
        Choose a password
      </SignInLink>
    </div>
  );
}
