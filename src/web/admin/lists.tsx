import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Button, type ButtonProps } from '../../kit/controls/Button.tsx';
import type { Member, Report, RunningTable } from '../../protocol/admin.ts';
import { useGames } from '../api/games.ts';
import { client } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { BanDialog } from './BanDialog.tsx';
import { PagedList } from './PagedList.tsx';

const KINDS = { guest: 'guest', program: 'bot', account: '', deleted: '' };

const when = (at: number): string => new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

const remove = (path: string, reload: () => void): Promise<boolean> =>
  attempt(client.request('DELETE', `/api/admin/${path}`).then(reload));

function Name({ member: { name, kind } }: { member: Member }): ReactNode {
  return (
    <>
      <b>
        <bdi>{name}</bdi>
      </b>{' '}
      {KINDS[kind] && <span className="th-mark">{KINDS[kind]}</span>}
    </>
  );
}

function RoomLink({ code }: { code: string }): ReactNode {
  return <Link href={`/r/${code}?watch`}>room {code}</Link>;
}

function BanButton({ member, onBanned, ...button }: { member: Member; onBanned(): void } & ButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        aria-label={`Ban ${member.name}`}
        unavailable={member.kind === 'deleted' ? 'Already deleted' : member.ban !== null && 'Already banned'}
        onClick={() => setOpen(true)}
        {...button}
      />
      {open && <BanDialog {...{ member, onBanned }} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Reports(): ReactNode {
  return (
    <PagedList<Report> title="Reports" path="/api/admin/reports" empty="No reports are waiting.">
      {({ id, author, reporter, room, text, note, at }, reload) => (
        <li className="is-tall">
          <div>
            <Name member={author} /> in {room ? <RoomLink code={room} /> : 'the lobby'}
            <p className="quoted">
              <bdi>{text}</bdi>
            </p>
            <p className="th-hint">
              Reported by <bdi>{reporter.name}</bdi>, {when(at)}
              {note && ': '}
              <bdi>{note}</bdi>
            </p>
          </div>
          <Button size="small" onClick={() => remove(`reports/${id}`, reload)}>
            Dismiss
          </Button>
          <BanButton member={author} tone="danger" onBanned={reload}>
            Ban
          </BanButton>
        </li>
      )}
    </PagedList>
  );
}

export function Bans(): ReactNode {
  const [found, setFound] = useState<Member | null>(null);
  const [bansMade, setBansMade] = useState(0);
  const find = async (fields: Record<string, string>): Promise<void> => {
    const path = `/api/admin/member?${new URLSearchParams(fields)}`;
    setFound(await client.request<Member>('GET', path));
  };
  return (
    <>
      <PagedList<Member> key={bansMade} title="Bans" path="/api/admin/bans" empty="Nobody is banned.">
        {(member, reload) => (
          <li>
            <div>
              <Name member={member} />
              <p className="th-hint">
                <bdi>{member.ban}</bdi>
              </p>
            </div>
            <Button size="small" onClick={() => remove(`bans/${member.id}`, reload)}>
              Lift the ban
            </Button>
          </li>
        )}
      </PagedList>
      <Panel title="Ban by name">
        <Form action="Find" tone="plain" onSubmit={find}>
          <TextField
            label="Name of an account or a bot"
            name="name"
            hint="A guest is banned from a report, or from their table."
          />
        </Form>
      </Panel>
      {found && <BanDialog member={found} onClose={() => setFound(null)} onBanned={() => setBansMade(bansMade + 1)} />}
    </>
  );
}

export function Tables(): ReactNode {
  const games = useGames();
  return (
    <PagedList<RunningTable> title="Running tables" path="/api/admin/tables" empty="Nobody is playing just now.">
      {({ room, game, status, at, players }, reload) => (
        <li className="is-tall">
          <div>
            <b>{games?.find(({ id }) => id === game)?.name ?? game}</b>{' '}
            <span className="th-mark">{status === 'open' ? 'gathering' : 'playing'}</span>
            <p className="th-hint">
              Opened {when(at)}, in <RoomLink code={room} />
            </p>
          </div>
          {players.map((member) => (
            <BanButton key={member.id} member={member} onBanned={reload} icon="flag">
              <bdi>{member.name}</bdi>
            </BanButton>
          ))}
        </li>
      )}
    </PagedList>
  );
}
