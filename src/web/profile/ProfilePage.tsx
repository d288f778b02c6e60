import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Refused } from '../../engine/refused.ts';
import { counted } from '../../i18n/phrase.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { listedName } from '../../protocol/names.ts';
import type { Profile, Verdict } from '../../protocol/ratings.ts';
import { useGames } from '../api/games.ts';
import { useMe } from '../api/session.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page, Panel } from '../components/Page.tsx';
import { usePages } from '../components/paging.tsx';
import { fetchAnswer, nameOfGame, RatingMove, Sitters } from '../components/parts.tsx';
import { useLoaded } from '../lib/loading.ts';
import { ago, dateOf } from '../lib/times.ts';
import { RecordCard } from './RecordCard.tsx';
import './profile.css';

const VERDICTS: Record<Verdict, string> = {
  won: 'Won',
  lost: 'Lost',
  drawn: 'Drawn',
  left: 'Left',
  void: 'Called off',
};

async function loadProfile(id: string): Promise<Profile | null> {
  try {
    return await fetchAnswer(`/api/players/${encodeURIComponent(id)}`);
  } catch (error) {
    if (error instanceof Refused && error.code === 'noSuchUser') return null;
    throw error;
  }
}

export default function ProfilePage({ params }: { params: { person: string } }): ReactNode {
  const games = useGames();
  const me = useMe();
  const profile = useLoaded(loadProfile, params.person);
  if (profile === null) return <Notice title="There is no such player">They may have deleted their data.</Notice>;
  if (!profile || !games) return <Loading />;

  const { person, guest, joinedAt, records } = profile;
  const played = records.reduce((sum, record) => sum + record.withPeople.played + record.withBots.played, 0);
  const name = guest ? listedName({ ...person, kind: 'guest' }) : person.name;
  const mark = person.program ? 'program' : guest && 'guest';
  return (
    <Page title={name}>
      <div className="profile-head">
        <span className="profile-seal" aria-hidden>
          {[...person.name][0].toUpperCase()}
        </span>
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p className="th-hint">
            {mark && <span className="th-mark">{mark}</span>} Here since {dateOf(joinedAt)} ·{' '}
            {counted(played, 'match', 'matches')}
          </p>
          {guest && me?.id === person.id && (
            <p className="th-hint">
              Only this browser knows you. <Link href="/register">Make an account</Link> to keep all this.
            </p>
          )}
        </div>
      </div>
      {records.length > 0 && (
        <section className="records" aria-label="Statistics">
          {records.map((record) => (
            <RecordCard key={record.game} record={record} name={nameOfGame(games, record.game)} />
          ))}
        </section>
      )}
      <History key={person.id} profile={profile} games={games} />
    </Page>
  );
}

function History({
  profile: { person, history },
  games,
}: {
  profile: Profile;
  games: readonly GameManifest[];
}): ReactNode {
  const [matches, more] = usePages(history, `/api/players/${person.id}/matches?`, ({ number }) => number);
  return (
    <Panel title="History">
      {matches.length === 0 && (
        <p className="hall-empty">
          No finished match yet. <Link href="/lobby">Find a game in the lobby.</Link>
        </p>
      )}
      <ul className="hall-rows">
        {matches.map(({ number, game, verdict, rating, others, ...match }) => (
          <li key={number}>
            <Cover game={game} />
            <div>
              <h3>{nameOfGame(games, game)}</h3> {match.table && <Link href={`/replay/${match.table}`}>Replay</Link>}
              <p className="th-hint">
                with <Sitters sitters={others} /> · {ago(match.finishedAt)}
              </p>
            </div>
            <p className="verdict" data-verdict={verdict}>
              <b>{VERDICTS[verdict]}</b>
              {rating ? (
                <RatingMove {...rating} />
              ) : (
                <span className="th-hint">{match.staged ? 'staged' : 'unrated'}</span>
              )}
            </p>
          </li>
        ))}
      </ul>
      {more}
    </Panel>
  );
}
