import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { listOf } from '../../i18n/phrase.ts';
import { currentLocale, t } from '../../i18n/translate.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { tableOf } from '../../local-host/store/summary.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { Cover } from '../components/GameFacts.tsx';
import { isolated } from '../lib/names.ts';
import { openStore, pathOf, restoreGames } from './stored-rooms.ts';

/** The rooms in this browser, and the way to read them again. A browser that stores nothing has none. */
export function useKeptRooms(): [StoredRoom[], () => void] {
  const [rooms, setRooms] = useState<StoredRoom[]>([]);
  const read = useCallback(() => {
    openStore()
      .then((shelf) => shelf.rooms())
      .then(setRooms, () => setRooms([]));
  }, []);
  useEffect(() => {
    read();
    restoreGames().then(read, () => undefined);
    document.addEventListener('visibilitychange', read);
    return () => document.removeEventListener('visibilitychange', read);
  }, [read]);
  return [rooms, read];
}

interface KeptGamesProps {
  rooms: readonly StoredRoom[];
  games: readonly GameManifest[];
  /** A control beside each. */
  beside?(room: StoredRoom, name: string): ReactNode;
}

export function KeptGames({ rooms, games, beside }: KeptGamesProps): ReactNode {
  if (rooms.length === 0) return null;
  return (
    <section className="my-tables kept-games" aria-label={t('offline.onThisDevice')}>
      <h2>{t('offline.onThisDevice')}</h2>
      <ul>
        {rooms.map((room) => {
          const { game, status } = tableOf(room);
          const day = new Date(room.playedAt).toLocaleDateString(currentLocale(), { month: 'short', day: 'numeric' });
          const name = games.find(({ id }) => id === game)?.name ?? game;

          const people = listOf(
            room.people.map((person) => isolated(person.name)),
            'unit',
          );
          return (
            <li key={room.code}>
              <Link href={pathOf(room.hosting, room.code)} className="my-table">
                <Cover game={game} />
                <span>
                  <b>{name}</b>
                  <span className="th-hint">
                    {t('offline.gameDetails', { hosted: room.hosting === 'browser', day, people })}
                  </span>
                </span>
                <span className="th-mark">{t(`offline.status.${status}`)}</span>
              </Link>
              {beside?.(room, name)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** For the home page, which has room for a few. */
export function UnfinishedGames({ games }: Pick<KeptGamesProps, 'games'>): ReactNode {
  const [rooms] = useKeptRooms();
  return <KeptGames games={games} rooms={rooms.filter((room) => tableOf(room).status !== 'finished').slice(0, 3)} />;
}
