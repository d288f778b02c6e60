import { type ReactNode, useState } from 'react';
import { Choice } from '../../kit/index.ts';
import { useCurrentUser } from '../api/session.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { DamagedTables } from '../my-games/DamagedTables.tsx';
import { Bans, Reports, Tables } from './lists.tsx';
import '../account/account.css';

const LISTS = { Reports, Bans, Tables };
type ListName = keyof typeof LISTS;
const NAMES = Object.keys(LISTS) as ListName[];

export default function AdminPage(): ReactNode {
  const standing = useCurrentUser();
  const [shown, setShown] = useState<ListName>('Reports');
  if (!standing) return <Loading />;
  if (!standing.admin) {
    const signIn = standing.kind !== 'account' && <SignInLink className="th-button is-primary" />;
    return (
      <Notice title="This page is for admins" action={signIn}>
        Whoever runs the server gives the role, with <code>turnhall admin grant NAME</code>.
      </Notice>
    );
  }
  const List = LISTS[shown];
  return (
    <Page title="Admin" className="account">
      <div className="account-head">
        <h1>Keeping order</h1>
        <Choice
          label="List"
          value={shown}
          options={NAMES.map((name) => ({ value: name, label: name }))}
          onChange={setShown}
        />
      </div>
      <List />
      <DamagedTables />
    </Page>
  );
}
