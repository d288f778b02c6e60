import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import type { GameManifest } from '../../protocol/manifest.ts';
import { listedName } from '../../protocol/names.ts';
import type { Profile } from '../../protocol/ratings.ts';
import { nameOfGame, useGames } from '../api/games.ts';
import { localQuery } from '../api/query.ts';
import { call } from '../api/routes.ts';
import { useMe } from '../api/session.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page, Panel } from '../components/Page.tsx';
import { PlayerList } from '../components/PlayerLink.tsx';
import { usePagedList } from '../components/paging.tsx';
import { RatingMove } from '../components/Rating.tsx';
import { ago, dateOf } from '../lib/times.ts';
import { RecordCard } from './RecordCard.tsx';
import './profile.css';

async function loadProfile(id: string): Promise<Profile | null> {
  try {
    return await call('GET /api/players/:person', { params: { person: id } });
  } catch (error) {
    if (error instanceof Refused && error.code === 'noSuchUser') return null;
    throw error;
  }
}

export default function ProfilePage({ params }: { params: { person: string } }): ReactNode {
  const games = useGames();
  const me = useMe();
  const profile = useQuery(localQuery(['profile', params.person], () => loadProfile(params.person))).data;
  if (profile === null) return <Notice title={t('profile.noSuchPlayer')}>{t('profile.noSuchPlayerHint')}</Notice>;
  if (!profile || !games) return <Loading />;

  const { person, guest, joinedAt, records } = profile;
  const played = records.reduce((sum, record) => sum + record.withPeople.played + record.withBots.played, 0);
  const name = guest ? listedName({ ...person, kind: 'guest' }) : person.name;
  const mark = person.program ? t('profile.program') : guest && t('site.guest');
  return (
    <Page title={name}>
      <div className="profile-head">
        <span className="profile-initial" aria-hidden>
          {[...person.name][0].toUpperCase()}
        </span>
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p className="th-hint">
            {mark && <span className="th-mark">{mark}</span>}{' '}
            {t('profile.since', { date: dateOf(joinedAt), count: played })}
          </p>
          {guest && me?.id === person.id && (
            <p className="th-hint">
              {rich('profile.guestHint', { link: (label) => <Link href="/register">{label}</Link> })}
            </p>
          )}
        </div>
      </div>
      {records.length > 0 && (
        <section className="records" aria-label={t('profile.statistics')}>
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
  const { items: matches, more } = usePagedList({
    queryKey: ['matches', person.id],
    fetchPage: (after) => call('GET /api/players/:person/matches', { params: { person: person.id }, query: { after } }),
    keyOf: ({ number }) => number,
    first: history,
  });
  return (
    <Panel title={t('profile.history')}>
      {matches.length === 0 && (
        <p className="empty-list">
          {rich('profile.noMatches', { link: (label) => <Link href="/lobby">{label}</Link> })}
        </p>
      )}
      <ul className="game-rows">
        {matches.map(({ number, game, verdict, rating, others, ...match }) => (
          <li key={number}>
            <Cover game={game} />
            <div>
              <h3>{nameOfGame(games, game)}</h3>{' '}
              {match.table && <Link href={`/replay/${match.table}`}>{t('profile.replay')}</Link>}
              <p className="th-hint">
                {rich('profile.playedWith', { players: <PlayerList players={others} />, when: ago(match.finishedAt) })}
              </p>
            </div>
            <p className="verdict" data-verdict={verdict}>
              <b>{t(`profile.verdict.${verdict}`)}</b>
              {rating ? (
                <RatingMove {...rating} />
              ) : (
                <span className="th-hint">{match.staged ? t('profile.staged') : t('profile.unrated')}</span>
              )}
            </p>
          </li>
        ))}
      </ul>
      {more}
    </Panel>
  );
}
