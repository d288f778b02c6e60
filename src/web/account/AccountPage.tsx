import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { client, useCurrentUser } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page, Panel } from '../components/Page.tsx';
import { toast } from '../components/Toasts.tsx';
import { MuteButton } from '../moderation/mutes.tsx';
import { PushSettings } from '../notifications/PushSettings.tsx';
import { NewPassword, Registration } from '../sign-in/SignInPage.tsx';
import { Bots } from './Bots.tsx';
import { Devices, MyData } from './Leaving.tsx';
import './account.css';

export default function AccountPage(): ReactNode {
  const standing = useCurrentUser();
  if (!standing) return <Loading />;
  const { person, kind, admin, muted } = standing;
  if (!person) return <Redirect to="/sign-in" replace />;
  const registered = kind === 'account';
  return (
    <Page title="Your account" className="account">
      <div className="account-head">
        <div>
          <h1>
            <bdi>{person.name}</bdi>
          </h1>
          <p className="th-hint">
            {registered
              ? 'Sign in on any device, and your seats are there.'
              : 'You are a guest, known to this browser only.'}
          </p>
        </div>
        {admin && (
          <Link href="/admin" className="th-button is-plain">
            Admin page
          </Link>
        )}
      </div>
      <div className="account-panels">
        {!registered && (
          <Panel title="Make an account">
            <Registration {...standing} />
          </Panel>
        )}
        <Devices registered={registered} />
        <Panel title="Turn notices">
          <PushSettings />
        </Panel>
        {registered && <Password name={person.name} />}
        {muted.length > 0 && (
          <Panel title="Muted">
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
  const change = async (fields: Record<string, string>): Promise<void> => {
    await client.request('PUT', '/api/account/password', fields);
    toast('The password is changed, and your other devices are signed out.');
  };
  return (
    <Panel title="Password">
      <Form action="Change the password" tone="plain" onSubmit={change}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={name} />
        <TextField label="Present password" name="current" type="password" autoComplete="current-password" />
        <NewPassword label="New password" />
      </Form>
    </Panel>
  );
}
