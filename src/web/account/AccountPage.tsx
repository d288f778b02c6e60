import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { call } from '../api/routes.ts';
import { useCurrentUser } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page, Panel } from '../components/Page.tsx';
import { toast } from '../components/Toasts.tsx';
import { MuteButton } from '../moderation/mutes.tsx';
import { PushSettings } from '../notifications/PushSettings.tsx';
import { MyData } from '../privacy/MyData.tsx';
import { NewPassword, Registration } from '../sign-in/SignInPage.tsx';
import { Bots } from './Bots.tsx';
import { Devices } from './Devices.tsx';
import './account.css';

export default function AccountPage(): ReactNode {
  const user = useCurrentUser();
  if (!user) return <Loading />;
  const { person, kind, admin, muted } = user;
  if (!person) return <Redirect to="/sign-in" replace />;
  const registered = kind === 'account';
  return (
    <Page title={t('account.title')} className="account">
      <div className="account-head">
        <div>
          <h1>
            <bdi>{person.name}</bdi>
          </h1>
          <p className="th-hint">{registered ? t('account.registeredHint') : t('account.guestHint')}</p>
        </div>
        {admin && (
          <Link href="/admin" className="th-button is-plain">
            {t('account.adminPage')}
          </Link>
        )}
      </div>
      <div className="account-panels">
        {!registered && (
          <Panel title={t('signIn.register')}>
            <Registration {...user} />
          </Panel>
        )}
        <Devices registered={registered} />
        <Panel title={t('account.turnNotices')}>
          <PushSettings />
        </Panel>
        {registered && <Password name={person.name} />}
        {muted.length > 0 && (
          <Panel title={t('account.muted')}>
            <ul className="rows">
              {muted.map((other) => (
                <li key={other.id}>
                  <span>
                    <bdi>{other.name}</bdi>
                  </span>
                  <MuteButton person={other} />
                </li>
              ))}
            </ul>
          </Panel>
        )}
        {registered && <Bots />}
        <MyData registered={registered} />
      </div>
    </Page>
  );
}

function Password({ name }: { name: string }): ReactNode {
  const change = async ({ current, password }: Record<string, string>): Promise<void> => {
    await call('PUT /api/account/password', { body: { current, password } });
    toast(t('account.passwordChanged'));
  };
  return (
    <Panel title={t('signIn.password')}>
      <Form action={t('account.changePassword')} tone="plain" onSubmit={change}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={name} />
        <TextField
          label={t('account.currentPassword')}
          name="current"
          type="password"
          autoComplete="current-password"
        />
        <NewPassword label={t('account.newPassword')} />
      </Form>
    </Panel>
  );
}
