// The ways out: signing out, taking one's data, and deleting it.
import { type ReactNode, useState } from 'react';
import { Button, Dialog, Icon } from '../../kit/index.ts';
import { client } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { attempt } from '../components/Toasts.tsx';

/** The site is loaded afresh, so that nothing of the person stays in the page's memory. */
async function leave(...request: Parameters<typeof client.request>): Promise<void> {
  await client.request(...request);
  location.assign('/');
}

export const signOut = (): Promise<void> => leave('DELETE', '/api/sessions/current');

export function Devices({ registered }: { registered: boolean }): ReactNode {
  const [warning, setWarning] = useState(false);
  if (registered)
    return (
      <Panel title="Devices">
        <p>Signing out keeps your seats. Lost a phone? Sign out everywhere.</p>
        <div className="th-row">
          <Button onClick={() => attempt(signOut())}>Sign out</Button>
          <Button onClick={() => attempt(leave('DELETE', '/api/sessions'))}>Sign out everywhere</Button>
        </div>
      </Panel>
    );
  return (
    <Panel title="This device">
      <p>Have an account already, or is it somebody else’s turn here?</p>
      <div className="th-row">
        <SignInLink className="th-button is-plain" />
        <Button onClick={() => setWarning(true)}>Sign out</Button>
      </div>
      {warning && (
        <Dialog title="Sign out as a guest?" onClose={() => setWarning(false)}>
          <Form action="Sign out for good" tone="danger" onSubmit={signOut}>
            <p>A guest cannot sign in again. To keep your seats and history, make an account first.</p>
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}

export function ExportLink(): ReactNode {
  return (
    <a href="/api/account/export" download className="th-button is-plain">
      <Icon name="download" /> Export my data
    </a>
  );
}

export function MyData({ registered }: { registered: boolean }): ReactNode {
  return (
    <Panel title="Your data">
      <p>Take a copy of what this site holds about you, or have it deleted.</p>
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
      <Button onClick={() => setDeleting(true)}>Delete my data</Button>
      {deleting && (
        <Dialog title="Delete your data?" onClose={() => setDeleting(false)}>
          <Form
            action="Delete for good"
            tone="danger"
            onSubmit={(fields) => leave('POST', '/api/account/deletion', { ...fields, name })}
          >
            <p>
              Your name, messages, ratings and bots are erased. Your matches stay for the other players, without your
              name, and a bot takes any seat that you are playing. A message that was reported stays until an admin has
              read it. This cannot be undone.
            </p>
            {registered && (
              <TextField label="Your password" name="password" type="password" autoComplete="current-password" />
            )}
          </Form>
        </Dialog>
      )}
    </>
  );
}
