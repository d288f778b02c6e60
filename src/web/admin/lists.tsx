import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { currentLocale, t } from '../../i18n/translate.ts';
import { Button, type ButtonProps } from '../../kit/controls/Button.tsx';
import { rich } from '../../kit/text/PhraseText.tsx';
import type { Member } from '../../protocol/admin.ts';
import { nameOfGame, useGames } from '../api/games.ts';
import { call } from '../api/routes.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { BanDialog } from './BanDialog.tsx';
import { ListPanel, reloadLists } from './ListPanel.tsx';

const when = (at: number): string =>
  new Date(at).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });

const change = (request: Promise<unknown>): Promise<boolean> => attempt(request.then(reloadLists));

function Name({ member: { name, kind } }: { member: Member }): ReactNode {
  return (
    <>
      <b>
        <bdi>{name}</bdi>
      </b>{' '}
      {(kind === 'guest' || kind === 'program') && (
        <span className="th-mark">{t(kind === 'guest' ? 'site.guest' : 'site.bot')}</span>
      )}
    </>
  );
}

const roomLink = (code: string | null) => (label: ReactNode) => <Link href={`/r/${code}?watch`}>{label}</Link>;

function BanButton({ member, ...button }: { member: Member } & ButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        aria-label={t('admin.banNamed', { name: member.name })}
        unavailable={
          member.kind === 'deleted' ? t('admin.alreadyDeleted') : member.ban !== null && t('admin.alreadyBanned')
        }
        onClick={() => setOpen(true)}
        {...button}
      />
      {open && <BanDialog member={member} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Reports(): ReactNode {
  return (
    <ListPanel
      title={t('admin.list.reports')}
      fetchPage={(after) => call('GET /api/admin/reports', { query: { after } })}
      empty={t('admin.noReports')}
    >
      {({ id, author, reporter, room, text, note, at }) => (
        <li className="is-tall">
          <div>
            {rich('admin.saidIn', {
              author: <Name member={author} />,
              inRoom: room !== null,
              code: room ?? '',
              link: roomLink(room),
            })}
            <p className="quoted">
              <bdi>{text}</bdi>
            </p>
            <p className="th-hint">
              {rich('admin.reportedBy', {
                name: { name: reporter.name },
                when: when(at),
                hasNote: note !== '',
                note: { name: note },
              })}
            </p>
          </div>
          <Button
            size="small"
            onClick={() => change(call('DELETE /api/admin/reports/:report', { params: { report: id } }))}
          >
            {t('admin.dismiss')}
          </Button>
          <BanButton member={author} tone="danger">
            {t('admin.ban')}
          </BanButton>
        </li>
      )}
    </ListPanel>
  );
}

export function Bans(): ReactNode {
  const [found, setFound] = useState<Member | null>(null);
  const find = ({ name }: Record<string, string>): Promise<void> =>
    call('GET /api/admin/member', { query: { name } }).then(setFound);
  return (
    <>
      <ListPanel
        title={t('admin.list.bans')}
        fetchPage={(after) => call('GET /api/admin/bans', { query: { after } })}
        empty={t('admin.noBans')}
      >
        {(member) => (
          <li>
            <div>
              <Name member={member} />
              <p className="th-hint">
                <bdi>{member.ban}</bdi>
              </p>
            </div>
            <Button
              size="small"
              onClick={() => change(call('DELETE /api/admin/bans/:person', { params: { person: member.id } }))}
            >
              {t('admin.liftBan')}
            </Button>
          </li>
        )}
      </ListPanel>
      <Panel title={t('admin.banByName')}>
        <Form action={t('admin.find')} tone="plain" onSubmit={find}>
          <TextField label={t('admin.memberName')} name="name" hint={t('admin.memberNameHint')} />
        </Form>
      </Panel>
      {found && <BanDialog member={found} onClose={() => setFound(null)} />}
    </>
  );
}

export function Tables(): ReactNode {
  const games = useGames() ?? [];
  return (
    <ListPanel
      title={t('admin.runningTables')}
      fetchPage={(after) => call('GET /api/admin/tables', { query: { after } })}
      empty={t('admin.noTables')}
    >
      {({ room, game, status, at, players }) => (
        <li className="is-tall">
          <div>
            <b>{nameOfGame(games, game)}</b>{' '}
            <span className="th-mark">{status === 'open' ? t('admin.gathering') : t('admin.playing')}</span>
            <p className="th-hint">{rich('admin.opened', { when: when(at), code: room, link: roomLink(room) })}</p>
          </div>
          {players.map((member) => (
            <BanButton key={member.id} member={member} icon="flag">
              <bdi>{member.name}</bdi>
            </BanButton>
          ))}
        </li>
      )}
    </ListPanel>
  );
}
