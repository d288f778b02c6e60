import { type ReactNode, useState } from 'react';
import { Button, Dialog, Icon } from '../../kit/index.ts';
import type { SignedIn } from '../../protocol/http.ts';
import type { Person } from '../../protocol/scene.ts';
import { useFetched } from '../api/fetched.ts';
import { client } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';

const BOTS = '/api/account/bots';

/** The account's own programs, and their tokens. */
export function Bots(): ReactNode {
  const [bots, reload] = useFetched<Person[]>(BOTS);
  const [managed, setManaged] = useState<Person | null>(null);
  const [issued, setIssued] = useState<SignedIn | null>(null);

  const issue = async (path: string, body?: unknown): Promise<void> => {
    setIssued(await client.request<SignedIn>('POST', path, body));
    setManaged(null);
    reload();
  };
  const remove = async ({ id }: Person): Promise<void> => {
    await client.request('DELETE', `${BOTS}/${id}`);
    setManaged(null);
    reload();
  };

  return (
    <Panel title="Your bots">
      <p>
        A program of yours, in any language, can take a seat with a bot token. See the{' '}
        <a href="/api/openapi.json">OpenAPI document</a>.
      </p>
      <ul className="rows">
        {bots?.map((bot) => (
          <li key={bot.id}>
            <span>
              <Icon name="bot" /> <bdi>{bot.name}</bdi>
            </span>
            <Button size="small" aria-label={`Manage ${bot.name}`} onClick={() => setManaged(bot)}>
              Manage
            </Button>
          </li>
        ))}
      </ul>
      <Form action="Make a bot token" tone="plain" onSubmit={(fields) => issue(BOTS, fields)}>
        <TextField label="Name of a new bot" name="name" />
      </Form>
      {managed && (
        <Dialog title={managed.name} onClose={() => setManaged(null)}>
          <div className="th-stack">
            <Form action="Replace the token" tone="plain" onSubmit={() => issue(`${BOTS}/${managed.id}/token`)}>
              <p className="th-hint">The present token stops working at once.</p>
            </Form>
            <Form action="Delete the bot" tone="danger" onSubmit={() => remove(managed)}>
              <p className="th-hint">Its name and ratings are erased. This cannot be undone.</p>
            </Form>
          </div>
        </Dialog>
      )}
      {issued && (
        <Dialog title={issued.person.name} onClose={() => setIssued(null)}>
          <TextField
            label="Bot token"
            hint="Copy it now: it is shown only once. Your program sends it as “Authorization: Bearer TOKEN”."
            readOnly
            value={issued.token}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </Panel>
  );
}
