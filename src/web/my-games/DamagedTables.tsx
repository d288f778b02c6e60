// Tables that the server cannot load. Their players and the admins can close them.
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { Button } from '../../kit/controls/Button.tsx';
import type { DamagedTable as Table } from '../../protocol/lobby.ts';
import { useGames } from '../api/games.ts';
import { client } from '../api/session.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Notice } from '../components/Notice.tsx';
import { Panel } from '../components/Page.tsx';
import { fetchAnswer, nameOfGame, Sitters } from '../components/parts.tsx';
import { attempt, toast } from '../components/Toasts.tsx';

function useDamagedTables(query: string): [Table[], (id: string) => Promise<boolean>] {
  const [tables, setTables] = useState<Table[]>([]);
  useEffect(() => {
    // A visitor with no name is refused, and has none to close.
    fetchAnswer<Table[]>(`/api/damaged-tables${query}`).then(setTables, () => undefined);
  }, [query]);
  const close = async (id: string): Promise<void> => {
    await client.request('POST', `/api/tables/${id}/close`);
    setTables((before) => before.filter((table) => table.id !== id));
    toast('The table is closed. Its data is kept, and no rating has moved.');
  };
  return [tables, (id) => attempt(close(id))];
}

/** In place of a room that cannot be loaded. */
export function DamagedTable({ message }: { message: string }): ReactNode {
  const { code = '' } = useParams();
  const [, navigate] = useLocation();
  const [[table], close] = useDamagedTables(`?room=${encodeURIComponent(code.toUpperCase())}`);
  const action = table && (
    <Button tone="danger" onClick={async () => (await close(table.id)) && navigate('/')}>
      Close this table
    </Button>
  );
  return (
    <Notice title="This table cannot be opened" action={action}>
      {message} {table && <span>Closing it ends it for everybody, with no result and no change to any rating.</span>}
    </Notice>
  );
}

/** For the admins. */
export function DamagedTables(): ReactNode {
  const games = useGames() ?? [];
  const [tables, close] = useDamagedTables('');
  if (tables.length === 0) return null;
  return (
    <Panel title="Damaged tables">
      <ul className="hall-rows">
        {tables.map(({ id, room, game, sitters }) => (
          <li key={id}>
            <Cover game={game} />
            <div>
              <h3>{nameOfGame(games, game)}</h3> <span className="th-mark">{room}</span>
              <p className="th-hint">
                <Sitters sitters={sitters} />
              </p>
            </div>
            <Button tone="danger" aria-label={`Close table ${room}`} onClick={() => close(id)}>
              Close
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
