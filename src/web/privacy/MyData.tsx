import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button, Dialog, Icon } from '../../kit/index.ts';
import { call } from '../api/routes.ts';
import { endSession } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';

export function ExportLink(): ReactNode {
  return (
    <a href="/api/account/export" download className="th-button is-plain">
      <Icon name="download" /> {t('privacy.export')}
    </a>
  );
}

export function MyData({ registered }: { registered: boolean }): ReactNode {
  return (
    <Panel title={t('privacy.title')}>
      <p>{t('privacy.intro')}</p>
      <div className="th-row">
        <ExportLink />
        <DeleteButton registered={registered} />
      </div>
    </Panel>
  );
}

/** `name` is for an account that is not signed in. */
export function DeleteButton({ registered, name }: { registered: boolean; name?: string }): ReactNode {
  const [deleting, setDeleting] = useState(false);
  return (
    <>
      <Button onClick={() => setDeleting(true)}>{t('privacy.delete')}</Button>
      {deleting && (
        <Dialog title={t('privacy.deleteTitle')} onClose={() => setDeleting(false)}>
          <Form
            action={t('privacy.deleteConfirm')}
            tone="danger"
            onSubmit={({ password }) => endSession(call('POST /api/account/deletion', { body: { name, password } }))}
          >
            <p>{t('privacy.deleteWarning')}</p>
            {registered && (
              <TextField
                label={t('privacy.password')}
                name="password"
                type="password"
                autoComplete="current-password"
              />
            )}
          </Form>
        </Dialog>
      )}
    </>
  );
}
