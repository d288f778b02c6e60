import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { classes } from '../../kit/classes.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import type { Leaderboard, LeaderboardRow } from '../../protocol/ratings.ts';
import { useGames } from '../api/games.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { usePages } from '../components/paging.tsx';
import { fetchAnswer, PlayerLink, Rating } from '../components/parts.tsx';
import { useLoaded } from '../lib/loading.ts';
import { FindPlayers } from '../new-table/PlayButtons.tsx';
import './leaderboards.css';

const KINDS = {
  ratings: {
    title: 'Ratings',
    href: (game: string) => `/leaderboard/${game}?`,
    route: 'leaderboard?',
    empty: 'Nobody has a rating yet. Finish a rated match, and the top is yours.',
    note: 'Everybody begins at 1500. A question mark means that a rating is provisional: it rests on fewer than ten matches.',
  },
  scores: {
    title: 'High scores',
    href: (game: string) => `/scores/${game}?`,
    route: 'scores?',
    empty: 'Nobody has scored against another person yet.',
    note: 'Every point scored at a table without bots, rated or not.',
  },
  botScores: {
    title: 'With bots',
    href: (game: string) => `/scores/${game}?bots&`,
    route: 'scores?bots=true&',
    empty: 'Nobody has scored against a bot yet.',
    note: 'Every point scored at a table with a bot.',
  },
};
type Kind = keyof typeof KINDS;

const hrefOf = (kind: Kind, game: string, programs: boolean): string =>
  `${KINDS[kind].href(game)}${programs ? 'programs' : ''}`.replace(/[?&]$/, '');

/** A game's leaderboard at `/leaderboard/GAME`, and its high scores at `/scores/GAME` and `/scores/GAME?bots`. */
export default function LeaderboardPage({ params }: { params: { game?: string } }): ReactNode {
  const [path] = useLocation();
  const [search] = useSearchParams();
  const games = useGames()?.toSorted((a, b) => a.minutes.max - b.minutes.max);
  if (!games) return <Loading />;
  const ofScores = path.startsWith('/scores');
  const game = games.find(({ id, points }) => (params.game ?? id) === id && (points || !ofScores));
  if (!game) return <Notice title="There is no such board">Check the link, or choose Leaders above.</Notice>;

  const kind = !ofScores ? 'ratings' : search.has('bots') ? 'botScores' : 'scores';
  const programs = search.has('programs');
  const kinds = game.points ? (Object.keys(KINDS) as Kind[]) : [];
  const route = `/api/games/${game.id}/${KINDS[kind].route}programs=${programs}&`;
  const title = `${game.name} ${ofScores ? 'high scores' : 'leaderboard'}`;
  return (
    <Page title={title} className="boards">
      <GameTabs games={games} current={game} />
      <section className="panel" aria-label={title}>
        <div className="panel-head">
          <h1>
            {title}
            {programs && ' of programs'}
          </h1>
          <FindPlayers game={game} />
        </div>
        {kinds.length > 0 && (
          <nav className="board-kinds" aria-label="Boards">
            {kinds.map((one) => (
              <Link key={one} href={hrefOf(one, game.id, programs)} aria-current={one === kind ? 'page' : undefined}>
                {KINDS[one].title}
              </Link>
            ))}
          </nav>
        )}
        <LoadedBoard key={route} route={route} kind={kind} />
        <p className="th-hint board-note">
          {KINDS[kind].note}{' '}
          <Link href={hrefOf(kind, game.id, !programs)}>
            {programs ? 'Back to the people' : 'Programs are ranked apart'}
          </Link>
          .
        </p>
      </section>
    </Page>
  );
}

function GameTabs({ games, current }: { games: readonly GameManifest[]; current: GameManifest }): ReactNode {
  return (
    <nav className="board-games" aria-label="Games">
      {games.map(({ id, name }) => (
        <Link key={id} href={`/leaderboard/${id}`} aria-current={id === current.id ? 'page' : undefined}>
          <Cover game={id} />
          <span>{name}</span>
        </Link>
      ))}
    </nav>
  );
}

interface BoardProps {
  route: string;
  kind: Kind;
}

function LoadedBoard(props: BoardProps): ReactNode {
  const board = useLoaded(fetchAnswer<Leaderboard>, props.route);
  if (board?.items.length) return <Placings {...props} board={board} />;
  return <p className="hall-empty">{board ? KINDS[props.kind].empty : 'Counting…'}</p>;
}

function Placings({ board, route, kind }: BoardProps & { board: Leaderboard }): ReactNode {
  const [placings, more] = usePages(board, route, ({ person }) => person);
  const { mine } = board;
  const isMine = ({ person }: LeaderboardRow): boolean => person === mine?.person;
  const rated = kind === 'ratings';
  return (
    <>
      <table className="placings">
        <thead>
          <tr>
            <th>Rank</th>
            <th>Player</th>
            {rated && <th>Matches</th>}
            <th>{rated ? 'Rating' : 'Points'}</th>
          </tr>
        </thead>
        <tbody>
          {placings.map((placing) => (
            <Row key={placing.person} placing={placing} mine={isMine(placing)} />
          ))}
        </tbody>
        {mine && !placings.some(isMine) && (
          <tfoot>
            <Row placing={mine} mine />
          </tfoot>
        )}
      </table>
      {more}
    </>
  );
}

function Row({ placing, mine }: { placing: LeaderboardRow; mine: boolean }): ReactNode {
  const { rank, person, name, tag, value, matches, provisional } = placing;
  return (
    <tr className={classes(mine && 'is-mine')}>
      <td>
        <span className="board-rank" data-rank={rank}>
          {rank}
        </span>
      </td>
      <th scope="row">
        <PlayerLink person={person} name={name} tag={tag} /> {mine && <span className="th-mark">you</span>}
      </th>
      {matches !== null && <td className="th-hint">{matches}</td>}
      <td className="board-value">
        <Rating value={value} provisional={provisional} />
      </td>
    </tr>
  );
}
