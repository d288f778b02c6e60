import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { shortestFirst, useGames } from '../api/games.ts';
import { Cover, GameFacts } from '../components/GameFacts.tsx';
import { JoinByCode } from '../components/JoinByCode.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { MyTables } from '../my-games/MyTables.tsx';
import { FindPlayers, PlayButtons } from '../new-table/PlayButtons.tsx';
import { UnfinishedGames } from '../offline/SavedGames.tsx';
import { ModeLinks } from '../offline/ModeLinks.tsx';
import { Features } from './Features.tsx';
import './home.css';

export function HomePage(): ReactNode {
  const games = useGames();
  if (!games) return <Loading />;

  return (
    <Page className="home">
      <div className="home-hero">
        <div>
          <h1>{t('home.heading')}</h1>
          <p>{t('home.intro')}</p>
        </div>
        <JoinByCode />
      </div>
      <MyTables games={games} />
      <UnfinishedGames games={games} />
      <ModeLinks />
      <section className="home-games" aria-label={t('nav.games')}>
        {games.toSorted(shortestFirst).map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
        <Features />
      </section>
      <p className="th-hint home-credit">
        {t('home.unofficial')} <Link href="/replay">{t('home.replayFile')}</Link>
      </p>
    </Page>
  );
}

function GameCard({ game }: { game: GameManifest }): ReactNode {
  return (
    <article className="game-card" aria-label={game.name}>
      <Cover game={game.id} />
      <div className="game-card-text">
        <h2>{game.name}</h2>
        <GameFacts game={game} />
        <p>
          {game.tagline} <Link href={`/learn/${game.id}`}>{t('home.howToPlay')}</Link>
        </p>
        <div className="th-row">
          <PlayButtons game={game} />
          <FindPlayers game={game} />
        </div>
      </div>
    </article>
  );
}
