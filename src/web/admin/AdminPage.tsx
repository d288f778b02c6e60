import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Choice } from '../../kit/index.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import { useCurrentUser } from '../api/session.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { DamagedTables } from '../my-games/DamagedTables.tsx';
import { Bans, Reports, Tables } from './lists.tsx';
import '../account/account.css';

const LISTS = { reports: Reports, bans: Bans, tables: Tables };
type ListName = keyof typeof LISTS;
const NAMES = Object.keys(LISTS) as ListName[];

export default function AdminPage(): ReactNode {
  const user = useCurrentUser();
  const [shown, setShown] = useState<ListName>('reports');
  if (!user) return <Loading />;
  if (!user.admin) {
    const signIn = user.kind !== 'account' && <SignInLink className="th-button is-primary" />;
    return (
      <Notice title={t('admin.adminsOnly')} action={signIn}>
        {rich('admin.howToGrant')}
      </Notice>
    );
  }
  const List = LISTS[shown];
  return (
    <Page title={t('admin.title')} className="account">
      <div className="account-head">
        <h1>{t('admin.heading')}</h1>
        <Choice
          label={t('admin.chooseList')}
          value={shown}
          options={NAMES.map((name) => ({ value: name, label: t(`admin.list.${name}`) }))}
          onChange={setShown}
        />
      </div>
      <List />
      <DamagedTables />
    </Page>
  );
}
