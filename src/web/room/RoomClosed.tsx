import { type ReactNode, useEffect } from 'react';
import { type Problem, Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { refreshCurrentUser } from '../api/session.ts';
import { JoinByCode } from '../components/JoinByCode.tsx';
import { Notice } from '../components/Notice.tsx';
import { SignInLink } from '../components/SignInLink.tsx';

/** Why a room has closed its connection for good, with the way back in if there is one. */
export function RoomClosed({ problem }: { problem: Problem }): ReactNode {
  const { code, message } = Refused.from(problem);
  useEffect(() => {
    if (code !== 'signedOut' && code !== 'banned') return;
    refreshCurrentUser().catch(() => undefined);
  }, [code]);
  if (code === 'noSuchRoom')
    return (
      <Notice title={t('table.noSuchRoom')} action={<JoinByCode />}>
        {message}
      </Notice>
    );
  const wayIn = code === 'guestsClosed' && (
    <SignInLink to="/register" className="th-button is-primary">
      {t('table.getAccount')}
    </SignInLink>
  );
  return (
    <Notice title={t('table.cannotEnter')} action={wayIn}>
      {message}
    </Notice>
  );
}
