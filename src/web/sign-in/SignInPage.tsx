import { type ReactNode, useState } from 'react';
import { Redirect, useLocation, useSearchParams } from 'wouter';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import type { CurrentUser } from '../../protocol/accounts.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { call } from '../api/routes.ts';
import { startSession, useCurrentUser } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { DeleteButton } from '../privacy/MyData.tsx';
import './sign-in.css';

const PATH_OF_THIS_SITE = /^\/(?![/\\])/;

/** `/sign-in` and `/register`. */
export default function SignInPage(): ReactNode {
  const user = useCurrentUser();
  const registering = useLocation()[0] === '/register';
  const next = useSearchParams()[0].get('next') ?? '';
  if (!user) return <Loading />;
  if (user.kind === 'account') return <Redirect to={PATH_OF_THIS_SITE.test(next) ? next : '/'} replace />;
  const title = registering ? t('signIn.register') : t('signIn.signIn');
  return (
    <Page title={title} className="sign-in">
      <h1>{title}</h1>
      <div className="panel">{registering ? <Registration {...user} /> : <SignIn {...user} />}</div>
      {registering && <p>{rich('signIn.haveOne', { link: (label) => <SignInLink>{label}</SignInLink> })}</p>}
      {!registering && user.doors.registration && (
        <p>{rich('signIn.newHere', { link: (label) => <SignInLink to="/register">{label}</SignInLink> })}</p>
      )}
    </Page>
  );
}

function SignIn({ person, needsHttps }: CurrentUser): ReactNode {
  const [bannedName, setBannedName] = useState<string>();
  const signIn = async ({ name, password }: Record<string, string>): Promise<void> => {
    try {
      await startSession(call('POST /api/sessions', { body: { name, password } }));
    } catch (error) {
      setBannedName(error instanceof Refused && error.code === 'banned' ? name : undefined);
      throw error;
    }
  };
  if (needsHttps) return <p>{t('signIn.needsHttps')}</p>;
  return (
    <>
      <Form action={t('signIn.signIn')} onSubmit={signIn}>
        {person && <p className="quoted">{rich('signIn.leavesGuest', { name: { name: person.name } })}</p>}
        <TextField label={t('signIn.name')} name="name" autoComplete="username" />
        <TextField
          label={t('signIn.password')}
          name="password"
          type="password"
          autoComplete="current-password"
          hint={t('signIn.forgotten')}
        />
      </Form>
      {bannedName && (
        <div className="th-row sign-in-delete">
          <DeleteButton registered name={bannedName} />
        </div>
      )}
    </>
  );
}

export function Registration({ person, doors, needsHttps }: CurrentUser): ReactNode {
  if (needsHttps) return <p>{t('signIn.needsHttps')}</p>;
  if (!doors.registration) return <p>{t('signIn.closed')}</p>;
  return (
    <Form
      action={t('signIn.submitRegistration')}
      onSubmit={({ name, password }) => startSession(call('POST /api/account', { body: { name, password } }))}
    >
      <p>{t('signIn.accountBenefits', { guest: person !== null })}</p>
      <TextField label={t('signIn.name')} name="name" autoComplete="username" defaultValue={person?.name} />
      <NewPassword label={t('signIn.password')} />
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
      hint={t('signIn.passwordLength', { count: LIMITS.passwordLength.min })}
    />
  );
}
