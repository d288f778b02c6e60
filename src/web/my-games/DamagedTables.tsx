// Tables that the server cannot load. Their players and the admins can close them.

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { DamagedTable as Table } from '../../protocol/lobby.ts';
import { nameOfGame, useGames } from '../api/games.ts';
import { OPTIONAL } from '../api/query.ts';
import { call, routeQuery } from '../api/routes.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Notice } from '../components/Notice.tsx';
import { Panel } from '../components/Page.tsx';
import { PlayerList } from '../components/PlayerLink.tsx';
import { attempt, toast } from '../components/Toasts.tsx';
import '../components/lists.css';

function useDamagedTables(room?: string): [Table[], (id: string) => Promise<boolean>] {
  // A visitor with no name is refused, and has none to close.
  const { data: tables = [], refetch } = useQuery({
    ...routeQuery('GET /api/damaged-tables', { query: { room } }),
    ...OPTIONAL,
  });
  const close = async (id: string): Promise<void> => {
    await call('POST /api/tables/:id/close', { params: { id } });
    void refetch();
    toast(t('myGames.closed'));
  };
  return [tables, (id) => attempt(close(id))];
}

/** In place of a room that cannot be loaded. */
export function DamagedTable({ message }: { message: string }): ReactNode {
  const { code = '' } = useParams();
  const [, navigate] = useLocation();
  const [[table], close] = useDamagedTables(code.toUpperCase());
  const action = table && (
    <Button tone="danger" onClick={async () => (await close(table.id)) && navigate('/')}>
      {t('myGames.closeThis')}
    </Button>
  );
  return (
    <Notice title={t('myGames.cannotOpen')} action={action}>
      {message} {table && <span>{t('myGames.closeHint')}</span>}
    </Notice>
  );
}

/** For the admins. */
export function DamagedTables(): ReactNode {
  const games = useGames() ?? [];
  const [tables, close] = useDamagedTables();
  if (tables.length === 0) return null;
  return (
    <Panel title={t('myGames.damagedTables')}>
      <ul className="game-rows">
        {tables.map(({ id, room, game, sitters }) => (
          <li key={id}>
            <Cover game={game} />
            <div>
              <h3>{nameOfGame(games, game)}</h3> <span className="th-mark">{room}</span>
              <p className="th-hint">
                <PlayerList players={sitters} />
              </p>
            </div>
            <Button tone="danger" aria-label={t('myGames.closeNamed', { code: room })} onClick={() => close(id)}>
              {t('myGames.close')}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
