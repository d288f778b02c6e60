import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button, Dialog } from '../../kit/index.ts';
import { call } from '../api/routes.ts';
import { endSession, signOut } from '../api/session.ts';
import { Form } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { attempt } from '../components/Toasts.tsx';

export function Devices({ registered }: { registered: boolean }): ReactNode {
  const [warning, setWarning] = useState(false);
  if (registered)
    return (
      <Panel title={t('account.devices')}>
        <p>{t('account.devicesHint')}</p>
        <div className="th-row">
          <Button onClick={() => attempt(signOut())}>{t('account.signOut')}</Button>
          <Button onClick={() => attempt(endSession(call('DELETE /api/sessions')))}>
            {t('account.signOutEverywhere')}
          </Button>
        </div>
      </Panel>
    );
  return (
    <Panel title={t('account.thisDevice')}>
      <p>{t('account.thisDeviceHint')}</p>
      <div className="th-row">
        <SignInLink className="th-button is-plain" />
        <Button onClick={() => setWarning(true)}>{t('account.signOut')}</Button>
      </div>
      {warning && (
        <Dialog title={t('account.guestSignOut')} onClose={() => setWarning(false)}>
          <Form action={t('account.guestSignOutConfirm')} tone="danger" onSubmit={signOut}>
            <p>{t('account.guestSignOutWarning')}</p>
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
