import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { classes } from '../../kit/classes.ts';
import type { MyTable } from '../../protocol/http.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { nameOfGame } from '../api/games.ts';
import { OPTIONAL } from '../api/query.ts';
import { call } from '../api/routes.ts';
import { useMe } from '../api/session.ts';
import { Cover } from '../components/GameFacts.tsx';
import { listOfNames } from '../lib/names.ts';
import { timeLeftText } from '../lib/time-left.ts';

const REFRESH_MS = 20_000;

function useMyTables(): MyTable[] {
  const me = useMe();
  const { data = [] } = useQuery({
    ...OPTIONAL,
    queryKey: ['myTables', me?.id],
    queryFn: () => call('GET /api/me/tables'),
    enabled: !!me,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: true,
  });
  return data;
}

/** The visitor's unfinished games, those that wait for them first. */
export function MyTables({ games }: { games: readonly GameManifest[] }): ReactNode {
  const tables = useMyTables();
  if (tables.length === 0) return null;
  return (
    <section className="my-tables" aria-label={t('myGames.title')}>
      <h2>{t('myGames.title')}</h2>
      <ul>
        {tables.map(({ id, room, game, status, names, bots, myTurn, timeLeft, damaged }) => (
          <li key={id}>
            <Link href={`/r/${room}`} className={classes('my-table', myTurn && 'is-due')}>
              <Cover game={game} />
              <span>
                <b>{nameOfGame(games, game)}</b>
                <span className="th-hint">
                  {listOfNames([...names, ...bots.map((name) => t('myGames.botName', { name }))], 'unit')}
                </span>
              </span>
              <span className="my-table-state">
                <span className="th-mark">
                  {damaged
                    ? t('myGames.damaged')
                    : myTurn
                      ? t('myGames.yourTurn')
                      : status === 'open'
                        ? t('myGames.notStarted')
                        : t('myGames.waiting')}
                </span>
                {timeLeft !== null && (
                  <span className="th-hint">{t('myGames.timeLeft', { time: timeLeftText(timeLeft) })}</span>
                )}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
