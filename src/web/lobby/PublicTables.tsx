import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ListedTable } from '../../protocol/lobby.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import type { Page } from '../../protocol/paging.ts';
import { nameOfGame } from '../api/games.ts';
import { call } from '../api/routes.ts';
import { useMe } from '../api/session.ts';
import { GameChooser } from '../components/GameChooser.tsx';
import { Cover } from '../components/GameFacts.tsx';
import { Panel } from '../components/Page.tsx';
import { PlayerList } from '../components/PlayerLink.tsx';
import { usePagedList } from '../components/paging.tsx';
import { attempt } from '../components/Toasts.tsx';
import { ago } from '../lib/times.ts';
import { SeatDots } from '../matchmaking/Queues.tsx';
import { openTable } from '../new-table/open-table.ts';

interface ListProps {
  games: readonly GameManifest[];
  first: Page<ListedTable>;
}

export function OpenTables(props: ListProps): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const opener = (
    <Button size="small" icon="plus" onClick={() => setChoosing(true)}>
      {t('lobby.openPublic')}
    </Button>
  );
  return (
    <Panel title={t('lobby.openTables')} aside={opener}>
      <Tables {...props} status="open">
        {t('lobby.noOpenTables')}
      </Tables>
      {choosing && (
        <GameChooser
          title={t('lobby.openPublic')}
          games={props.games}
          onPick={(game) => attempt(openTable(game, 'anybody'))}
          onClose={() => setChoosing(false)}
        />
      )}
    </Panel>
  );
}

export function RunningTables(props: ListProps): ReactNode {
  return (
    <Panel title={t('lobby.runningTables')}>
      <Tables {...props} status="playing">
        {t('lobby.noRunningTables')}
      </Tables>
    </Panel>
  );
}

/** The children are the text for an empty list. */
function Tables({
  games,
  first,
  status,
  children,
}: ListProps & { status: 'open' | 'playing'; children: ReactNode }): ReactNode {
  const me = useMe();
  const { items: tables, more } = usePagedList({
    queryKey: ['publicTables', status],
    fetchPage: (after) => call('GET /api/lobby/tables', { query: { status, after } }),
    keyOf: ({ id }) => id,
    first,
  });
  if (tables.length === 0) return <p className="empty-list">{children}</p>;
  const isOpen = status === 'open';
  return (
    <>
      <ul className="game-rows">
        {tables.map(({ id, room, game, seats, freeSeats, sitters, ...table }) => {
          const name = nameOfGame(games, game);
          const mine = sitters.some(({ person }) => person === me?.id);
          const action = mine ? 'return' : isOpen ? 'join' : 'watch';
          const free = t('lobby.freeSeats', { count: freeSeats });
          return (
            <li key={id}>
              <Cover game={game} />
              <div>
                <h3>{name}</h3> {table.rated && <span className="th-mark">{t('lobby.rated')}</span>}
                <p className="lobby-players">
                  <PlayerList players={sitters} />
                </p>
                <p className="th-hint">
                  {freeSeats > 0 && (
                    <>
                      <SeatDots taken={seats - freeSeats} of={seats} /> {free} ·{' '}
                    </>
                  )}
                  {t(`lobby.clock.${table.clock}`)} · {ago(table.openedAt)}
                </p>
              </div>
              <Link
                href={`/r/${room}`}
                className={`th-button ${action === 'join' ? 'is-primary' : 'is-plain'}`}
                aria-label={t('lobby.tableLink', {
                  action: t(`lobby.action.${action}`),
                  game: name,
                  empty: sitters.length === 0,
                  player: sitters[0]?.name ?? '',
                })}
              >
                {t(`lobby.action.${action}`)}
              </Link>
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
