import { type ReactNode, useState } from 'react';
import { Redirect, useLocation, useSearchParams } from 'wouter';
import { Refused } from '../../engine/refused.ts';
import { type CurrentUser, NEEDS_HTTPS } from '../../protocol/accounts.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { DeleteButton } from '../account/Leaving.tsx';
import { enterSite, useCurrentUser } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import '../account/account.css';

const PATH_OF_THIS_SITE = /^\/(?![/\\])/;

/** `/sign-in` and `/register`. */
export default function SignInPage(): ReactNode {
  const standing = useCurrentUser();
  const registering = useLocation()[0] === '/register';
  const next = useSearchParams()[0].get('next') ?? '';
  if (!standing) return <Loading />;
  if (standing.kind === 'account') return <Redirect to={PATH_OF_THIS_SITE.test(next) ? next : '/'} replace />;
  const title = registering ? 'Make an account' : 'Sign in';
  return (
    <Page title={title} className="entrance">
      <h1>{title}</h1>
      <div className="panel">{registering ? <Registration {...standing} /> : <SignIn {...standing} />}</div>
      {registering && (
        <p>
          Have one already? <SignInLink />
        </p>
      )}
      {!registering && standing.doors.registration && (
        <p>
          New here? <SignInLink to="/register">Make an account</SignInLink>
        </p>
      )}
    </Page>
  );
}

function SignIn({ person, needsHttps }: CurrentUser): ReactNode {
  const [bannedName, setBannedName] = useState<string>();
  const signIn = async (fields: Record<string, string>): Promise<void> => {
    try {
      await enterSite('/api/sessions', fields);
    } catch (error) {
      setBannedName(error instanceof Refused && error.code === 'banned' ? fields.name : undefined);
      throw error;
    }
  };
  if (needsHttps) return <p>{NEEDS_HTTPS}</p>;
  return (
    <>
      <Form action="Sign in" onSubmit={signIn}>
        {person && (
          <p className="quoted">
            You are playing as the guest <bdi>{person.name}</bdi>. Signing in leaves that guest’s seats and history
            behind.
          </p>
        )}
        <TextField label="Name" name="name" autoComplete="username" />
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          hint="Forgotten? Whoever runs this site can reset it."
        />
      </Form>
      {bannedName && (
        <div className="th-row account-way-out">
          <DeleteButton registered name={bannedName} />
        </div>
      )}
    </>
  );
}

export function Registration({ person, doors, needsHttps }: CurrentUser): ReactNode {
  if (needsHttps) return <p>{NEEDS_HTTPS}</p>;
  if (!doors.registration) return <p>Registration is closed. Ask whoever runs this site for an account.</p>;
  return (
    <Form action="Make the account" onSubmit={(fields) => enterSite('/api/account', fields)}>
      <p>
        {person && 'Your seats and history stay yours. '}With an account you can play from any device. No e-mail address
        is needed.
      </p>
      <TextField label="Name" name="name" autoComplete="username" defaultValue={person?.name} />
      <NewPassword label="Password" />
    </Form>
  );
}

export function NewPassword({ label }: { label: string }): ReactNode {
  return (
    <TextField
      label={label}
      name="password"
      type="password"
      autoComplete="new-password"
      hint={`At least ${LIMITS.passwordLength.min} characters.`}
    />
  );
}
