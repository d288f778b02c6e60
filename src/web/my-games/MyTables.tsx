import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { classes } from '../../kit/classes.ts';
import type { MyTable } from '../../protocol/http.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { client, useMe } from '../api/session.ts';
import { Cover } from '../components/GameFacts.tsx';
import { isolated } from '../lib/names.ts';
import { timeLeftText } from '../lib/time-left.ts';

const REFRESH_MS = 20_000;

function useMyTables(): MyTable[] {
  const me = useMe();
  const [tables, setTables] = useState<MyTable[]>([]);
  useEffect(() => {
    if (!me) return;
    // A failed refresh leaves the last list standing, and the next one tries again.
    const refresh = (): void => void (document.hidden || client.myTables().then(setTables, () => undefined));
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [me]);
  return me ? tables : [];
}

/** The visitor's unfinished games, those that wait for them first. */
export function MyTables({ games }: { games: readonly GameManifest[] }): ReactNode {
  const tables = useMyTables();
  if (tables.length === 0) return null;
  return (
    <section className="my-tables" aria-label="Your games">
      <h2>Your games</h2>
      <ul>
        {tables.map(({ id, room, game, status, names, bots, myTurn, timeLeft, damaged }) => (
          <li key={id}>
            <Link href={`/r/${room}`} className={classes('my-table', myTurn && 'is-due')}>
              <Cover game={game} />
              <span>
                <b>{games.find((known) => known.id === game)?.name ?? game}</b>
                <span className="th-hint">
                  {[...names, ...bots.map((name) => `${name} (bot)`)].map(isolated).join(', ')}
                </span>
              </span>
              <span className="my-table-state">
                <span className="th-mark">
                  {damaged ? 'Damaged' : myTurn ? 'Your turn' : status === 'open' ? 'Not started' : 'Waiting'}
                </span>
                {timeLeft !== null && <span className="th-hint">{timeLeftText(timeLeft)} left</span>}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
