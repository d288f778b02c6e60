import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { FinishedTable, MyTable } from '../../protocol/http.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { nameOfGame } from '../api/games.ts';
import { OPTIONAL, queryClient } from '../api/query.ts';
import { call } from '../api/routes.ts';
import { useMe } from '../api/session.ts';
import { Cover } from '../components/GameFacts.tsx';
import { attempt } from '../components/Toasts.tsx';
import { listOfNames } from '../lib/names.ts';
import { timeLeftText } from '../lib/time-left.ts';
import { ago } from '../lib/times.ts';
import { markResult } from './seen-results.ts';

const REFRESH_MS = 20_000;

type Lists = [unfinished: MyTable[], finished: FinishedTable[]];

/** Undefined until it is known who the visitor is, and what they have. */
export function useMyTables(): Lists | undefined {
  const me = useMe();
  const { data, errorUpdateCount } = useQuery({
    ...OPTIONAL,
    queryKey: ['myTables', me?.id],
    queryFn: () => Promise.all([call('GET /api/me/tables'), call('GET /api/me/finished-tables')]),
    enabled: !!me,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: true,
  });
  return data ?? (me === null || errorUpdateCount > 0 ? [[], []] : undefined);
}

function stateOf({ damaged, paused, standIn, myTurn, status }: MyTable): string {
  if (damaged) return t('myGames.damaged');
  if (standIn) return t('myGames.standIn');
  if (paused) return t('myGames.paused');
  if (myTurn) return t('myGames.yourTurn');
  return status === 'open' ? t('myGames.notStarted') : t('myGames.waiting');
}

async function hide(id: string): Promise<void> {
  await markResult(id, 'hidden');
  await queryClient.invalidateQueries({ queryKey: ['myTables'] });
}

/** The visitor's games: first those that wait for them, and last those that have ended. */
export function MyTables({
  games,
  lists: [unfinished, finished],
}: {
  games: readonly GameManifest[];
  lists: Lists;
}): ReactNode {
  if (unfinished.length + finished.length === 0) return null;
  const summary = (
    { game, names, bots }: MyTable | FinishedTable,
    state: string,
    detail: string | false,
  ): ReactNode => (
    <>
      <Cover game={game} />
      <span>
        <b>{nameOfGame(games, game)}</b>
        <span className="th-hint">
          {listOfNames([...names, ...bots.map((name) => t('myGames.botName', { name }))], 'unit')}
        </span>
      </span>
      <span className="my-table-state">
        <span className="th-mark">{state}</span>
        {detail && <span className="th-hint">{detail}</span>}
      </span>
    </>
  );
  return (
    <section className="my-tables" aria-label={t('myGames.title')}>
      <h2>{t('myGames.title')}</h2>
      <ul>
        {unfinished.map((table) => {
          const { id, room, myTurn, paused, standIn, timeLeft } = table;
          const standInPaused = !!standIn && !!paused && t('myGames.paused');
          return (
            <li key={id}>
              <Link href={`/r/${room}`} className={classes('my-table', ((myTurn && !paused) || standIn) && 'is-due')}>
                {summary(
                  table,
                  stateOf(table),
                  timeLeft === null ? standInPaused : t('myGames.timeLeft', { time: timeLeftText(timeLeft) }),
                )}
              </Link>
            </li>
          );
        })}
        {finished.map((table) => {
          const { id, room, game, seen, won, movedOn, finishedAt } = table;
          const replays = movedOn && !seen;
          return (
            <li key={id} className="is-finished">
              <Link
                href={replays ? `/replay/${id}` : `/r/${room}`}
                className="my-table"
                onClick={() => replays && attempt(markResult(id, 'seen'))}
              >
                {summary(table, seen ? t('myGames.betweenGames') : t('myGames.ended', { won }), ago(finishedAt))}
              </Link>
              <Button
                tone="quiet"
                size="small"
                icon="close"
                aria-label={t('myGames.hide', { game: nameOfGame(games, game) })}
                onClick={() => attempt(hide(id))}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
