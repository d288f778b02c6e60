import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../i18n/phrase.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ListedTable, Page } from '../../protocol/lobby.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { useMe } from '../api/session.ts';
import { GameChooser } from '../components/GameChooser.tsx';
import { Cover } from '../components/GameFacts.tsx';
import { Panel } from '../components/Page.tsx';
import { usePages } from '../components/paging.tsx';
import { nameOfGame, Sitters } from '../components/parts.tsx';
import { attempt } from '../components/Toasts.tsx';
import { ago } from '../lib/times.ts';
import { Chairs } from '../matchmaking/Queues.tsx';
import { openTable } from '../new-table/open-table.ts';

const CLOCKS = { none: 'no clock', live: 'live clock', days: 'days a move' };

interface ListProps {
  games: readonly GameManifest[];
  first: Page<ListedTable>;
}

export function OpenTables(props: ListProps): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const opener = (
    <Button size="small" icon="plus" onClick={() => setChoosing(true)}>
      Open a public table
    </Button>
  );
  return (
    <Panel title="Open tables" aside={opener}>
      <Tables {...props} status="open">
        No public table has a free seat. Open one, and anybody here can join you.
      </Tables>
      {choosing && (
        <GameChooser
          title="Open a public table"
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
    <Panel title="Games to watch">
      <Tables {...props} status="playing">
        No public game is being played just now.
      </Tables>
    </Panel>
  );
}

/** The children say that there are none. */
function Tables({
  games,
  first,
  status,
  children,
}: ListProps & { status: 'open' | 'playing'; children: ReactNode }): ReactNode {
  const me = useMe();
  const [tables, more] = usePages(first, `/api/lobby/tables?status=${status}&`, ({ id }) => id);
  if (tables.length === 0) return <p className="hall-empty">{children}</p>;
  const isOpen = status === 'open';
  return (
    <>
      <ul className="hall-rows">
        {tables.map(({ id, room, game, seats, freeSeats, sitters, ...table }) => {
          const name = nameOfGame(games, game);
          const mine = sitters.some(({ person }) => person === me?.id);
          const verb = mine ? 'Return' : isOpen ? 'Join' : 'Watch';
          const free = `${counted(freeSeats, 'seat')} free`;
          return (
            <li key={id}>
              <Cover game={game} />
              <div>
                <h3>{name}</h3> {table.rated && <span className="th-mark">rated</span>}
                <p className="lobby-sitters">
                  <Sitters sitters={sitters} />
                </p>
                <p className="th-hint">
                  {freeSeats > 0 && (
                    <>
                      <Chairs taken={seats - freeSeats} of={seats} /> {free} ·{' '}
                    </>
                  )}
                  {CLOCKS[table.clock]} · {ago(table.openedAt)}
                </p>
              </div>
              <Link
                href={`/r/${room}`}
                className={`th-button ${verb === 'Join' ? 'is-primary' : 'is-plain'}`}
                aria-label={`${verb}: ${name} with ${sitters[0]?.name ?? 'nobody yet'}`}
              >
                {verb}
              </Link>
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
