import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button, Dialog, Icon } from '../../kit/index.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import type { SignedIn } from '../../protocol/http.ts';
import type { Person } from '../../protocol/scene.ts';
import { call, routeQuery } from '../api/routes.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';

/** The account's own programs, and their tokens. */
export function Bots(): ReactNode {
  const { data: bots, refetch } = useQuery(routeQuery('GET /api/account/bots'));
  const [managed, setManaged] = useState<Person | null>(null);
  const [issued, setIssued] = useState<SignedIn | null>(null);

  const issue = async (request: Promise<SignedIn>): Promise<void> => {
    setIssued(await request);
    setManaged(null);
    void refetch();
  };
  const remove = async ({ id }: Person): Promise<void> => {
    await call('DELETE /api/account/bots/:bot', { params: { bot: id } });
    setManaged(null);
    void refetch();
  };

  return (
    <Panel title={t('account.bots')}>
      <p>{rich('account.botsIntro', { link: (label) => <a href="/api/openapi.json">{label}</a> })}</p>
      <ul className="rows">
        {bots?.map((bot) => (
          <li key={bot.id}>
            <span>
              <Icon name="bot" /> <bdi>{bot.name}</bdi>
            </span>
            <Button
              size="small"
              aria-label={t('account.manageNamed', { name: bot.name })}
              onClick={() => setManaged(bot)}
            >
              {t('account.manage')}
            </Button>
          </li>
        ))}
      </ul>
      <Form
        action={t('account.makeToken')}
        tone="plain"
        onSubmit={({ name }) => issue(call('POST /api/account/bots', { body: { name } }))}
      >
        <TextField label={t('account.botName')} name="name" />
      </Form>
      {managed && (
        <Dialog title={managed.name} onClose={() => setManaged(null)}>
          <div className="th-stack">
            <Form
              action={t('account.replaceToken')}
              tone="plain"
              onSubmit={() => issue(call('POST /api/account/bots/:bot/token', { params: { bot: managed.id } }))}
            >
              <p className="th-hint">{t('account.replaceTokenHint')}</p>
            </Form>
            <Form action={t('account.deleteBot')} tone="danger" onSubmit={() => remove(managed)}>
              <p className="th-hint">{t('account.deleteBotHint')}</p>
            </Form>
          </div>
        </Dialog>
      )}
      {issued && (
        <Dialog title={issued.person.name} onClose={() => setIssued(null)}>
          <TextField
            label={t('account.token')}
            hint={t('account.tokenHint')}
            readOnly
            value={issued.token}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </Panel>
  );
}
