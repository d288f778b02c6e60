import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { listOf } from '../../i18n/phrase.ts';
import { currentLocale, t } from '../../i18n/translate.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { tableOf } from '../../local-host/store/summary.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { nameOfGame } from '../api/games.ts';
import { localQuery, OPTIONAL } from '../api/query.ts';
import { Cover } from '../components/GameFacts.tsx';
import { isolated } from '../lib/names.ts';
import { openStore } from './device/store.ts';
import { pathOf, restoreGames } from './stored-rooms.ts';

const roomsQuery = { ...localQuery(['savedRooms'], async () => (await openStore()).rooms()), staleTime: 0 };

/** The rooms saved in this browser, and a way to read them again. Undefined until they are read; without storage there are none. */
export function useSavedRooms(): [StoredRoom[] | undefined, () => void] {
  const { data, errorUpdateCount, refetch } = useQuery({ ...roomsQuery, ...OPTIONAL, refetchOnWindowFocus: 'always' });
  useEffect(
    () =>
      void restoreGames().then(
        () => refetch(),
        () => undefined,
      ),
    [refetch],
  );
  return [data ?? (errorUpdateCount > 0 ? [] : undefined), refetch];
}

interface SavedGamesProps {
  rooms: readonly StoredRoom[];
  games: readonly GameManifest[];
  /** A control beside each. */
  beside?(room: StoredRoom, name: string): ReactNode;
}

export function SavedGames({ rooms, games, beside }: SavedGamesProps): ReactNode {
  if (rooms.length === 0) return null;
  return (
    <section className="my-tables saved-games" aria-label={t('offline.onThisDevice')}>
      <h2>{t('offline.onThisDevice')}</h2>
      <ul>
        {rooms.map((room) => {
          const { game, status } = tableOf(room);
          const day = new Date(room.playedAt).toLocaleDateString(currentLocale(), { month: 'short', day: 'numeric' });
          const name = nameOfGame(games, game);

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
export function UnfinishedGames({ games, rooms }: SavedGamesProps): ReactNode {
  return <SavedGames games={games} rooms={rooms.filter((room) => tableOf(room).status !== 'finished').slice(0, 3)} />;
}
