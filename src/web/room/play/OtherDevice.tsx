import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { useCurrentUser } from '../../api/session.ts';
import { SignInLink } from '../../components/SignInLink.tsx';

/** Explains how to keep one's seat on another device, since the room's link alone does not. */
export function OtherDevice(): ReactNode {
  if (useCurrentUser()?.kind !== 'guest') return <p className="th-hint">{t('table.otherDeviceAccount')}</p>;
  return (
    <div className="th-stack">
      <p className="th-hint">{t('table.otherDeviceGuest')}</p>
      <SignInLink to="/register" className="th-button is-plain">
        {t('table.choosePassword')}
      </SignInLink>
    </div>
  );
}
