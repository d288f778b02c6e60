import { type ReactNode, useEffect } from 'react';
import type { Problem } from '../../protocol/commands.ts';
import { JoinByCode } from '../site/JoinByCode.tsx';
import { Notice } from '../site/Notice.tsx';
import { refreshStanding } from '../site/session.ts';
import { SignInLink } from './SignInLink.tsx';

/** Why a room has closed its connection for good, with the way back in if there is one. */
export function ShutOut({ problem: { code, message } }: { problem: Problem }): ReactNode {
  useEffect(() => {
    if (code !== 'signedOut' && code !== 'banned') return;
    refreshStanding().catch(() => undefined);
  }, [code]);
  if (code === 'noSuchRoom')
    return (
      <Notice title="There is no such room" action={<JoinByCode />}>
        {message}
      </Notice>
    );
  const wayIn = code === 'guestsClosed' && (
    <SignInLink to="/register" className="th-button is-primary">
      Get an account
    </SignInLink>
  );
  return (
    <Notice title="You cannot enter this room" action={wayIn}>
      {message}
    </Notice>
  );
}
