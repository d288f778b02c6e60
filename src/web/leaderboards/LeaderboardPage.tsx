import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { classes } from '../../kit/classes.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import type { GameManifest } from '../../protocol/manifest.ts';
import type { LeaderboardRow } from '../../protocol/ratings.ts';
import { useGames } from '../api/games.ts';
import { call } from '../api/routes.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { PlayerLink } from '../components/PlayerLink.tsx';
import { usePagedList } from '../components/paging.tsx';
import { Rating } from '../components/Rating.tsx';
import { FindPlayers } from '../new-table/PlayButtons.tsx';
import './leaderboards.css';

const KINDS = ['ratings', 'scores', 'botScores'] as const;
type Kind = (typeof KINDS)[number];

function hrefOf(kind: Kind, game: string, programs: boolean): string {
  const flags = [kind === 'botScores' && 'bots', programs && 'programs'].filter(Boolean).join('&');
  return `/${kind === 'ratings' ? 'leaderboard' : 'scores'}/${game}${flags && `?${flags}`}`;
}

/** A game's leaderboard at `/leaderboard/GAME`, and its high scores at `/scores/GAME` and `/scores/GAME?bots`. */
export default function LeaderboardPage({ params }: { params: { game?: string } }): ReactNode {
  const [path] = useLocation();
  const [search] = useSearchParams();
  const games = useGames();
  if (!games) return <Loading />;
  const ofScores = path.startsWith('/scores');
  const game = games.find(({ id, points }) => (params.game ?? id) === id && (points || !ofScores));
  if (!game) return <Notice title={t('leaderboard.noSuchBoard')}>{t('leaderboard.checkLink')}</Notice>;

  const kind = !ofScores ? 'ratings' : search.has('bots') ? 'botScores' : 'scores';
  const programs = search.has('programs');
  const kinds = game.points ? KINDS : [];
  const title = t(ofScores ? 'leaderboard.scoresTitle' : 'leaderboard.ratingsTitle', { game: game.name });
  return (
    <Page title={title} className="boards">
      <GameTabs games={games} current={game} />
      <section className="panel" aria-label={title}>
        <div className="panel-head">
          <h1>
            {programs
              ? t(ofScores ? 'leaderboard.programScoresTitle' : 'leaderboard.programRatingsTitle', { game: game.name })
              : title}
          </h1>
          <FindPlayers game={game} />
        </div>
        {kinds.length > 0 && (
          <nav className="board-kinds" aria-label={t('leaderboard.boards')}>
            {kinds.map((one) => (
              <Link key={one} href={hrefOf(one, game.id, programs)} aria-current={one === kind ? 'page' : undefined}>
                {t(`leaderboard.${one}.tab`)}
              </Link>
            ))}
          </nav>
        )}
        <Rankings game={game.id} kind={kind} programs={programs} />
        <p className="th-hint board-note">
          {t(`leaderboard.${kind}.note`)}{' '}
          {rich(programs ? 'leaderboard.toPeople' : 'leaderboard.toPrograms', {
            link: (label) => <Link href={hrefOf(kind, game.id, !programs)}>{label}</Link>,
          })}
        </p>
      </section>
    </Page>
  );
}

function GameTabs({ games, current }: { games: readonly GameManifest[]; current: GameManifest }): ReactNode {
  return (
    <nav className="board-games" aria-label={t('nav.games')}>
      {games.map(({ id, name }) => (
        <Link key={id} href={`/leaderboard/${id}`} aria-current={id === current.id ? 'page' : undefined}>
          <Cover game={id} />
          <span>{name}</span>
        </Link>
      ))}
    </nav>
  );
}

function Rankings({ game, kind, programs }: { game: string; kind: Kind; programs: boolean }): ReactNode {
  const params = { game };
  const {
    first,
    items: rows,
    more,
  } = usePagedList({
    queryKey: ['leaderboard', game, kind, programs],
    fetchPage: (after) =>
      kind === 'ratings'
        ? call('GET /api/games/:game/leaderboard', { params, query: { programs, after } })
        : call('GET /api/games/:game/scores', { params, query: { programs, after, bots: kind === 'botScores' } }),
    keyOf: ({ person }) => person,
  });
  if (!first?.items.length)
    return <p className="empty-list">{t(first ? `leaderboard.${kind}.empty` : 'leaderboard.loading')}</p>;
  const { mine } = first;
  const isMine = ({ person }: LeaderboardRow): boolean => person === mine?.person;
  const rated = kind === 'ratings';
  return (
    <>
      <table className="rankings">
        <thead>
          <tr>
            <th>{t('leaderboard.rank')}</th>
            <th>{t('leaderboard.player')}</th>
            {rated && <th>{t('leaderboard.matches')}</th>}
            <th>{rated ? t('leaderboard.rating') : t('leaderboard.points')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.person} row={row} mine={isMine(row)} />
          ))}
        </tbody>
        {mine && !rows.some(isMine) && (
          <tfoot>
            <Row row={mine} mine />
          </tfoot>
        )}
      </table>
      {more}
    </>
  );
}

function Row({ row, mine }: { row: LeaderboardRow; mine: boolean }): ReactNode {
  const { rank, person, name, tag, value, matches, provisional } = row;
  return (
    <tr className={classes(mine && 'is-mine')}>
      <td>
        <span className="board-rank" data-rank={rank}>
          {rank}
        </span>
      </td>
      <th scope="row">
        <PlayerLink person={person} name={name} tag={tag} />{' '}
        {mine && <span className="th-mark">{t('leaderboard.you')}</span>}
      </th>
      {matches !== null && <td className="th-hint">{matches}</td>}
      <td className="board-value">
        <Rating value={value} provisional={provisional} />
      </td>
    </tr>
  );
}
