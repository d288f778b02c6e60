import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { useGames } from '../api/games.ts';
import { Cover, GameFacts } from '../components/GameFacts.tsx';
import { JoinByCode } from '../components/JoinByCode.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { MyTables, useMyTables } from '../my-games/MyTables.tsx';
import { FindPlayers, PlayButtons } from '../new-table/PlayButtons.tsx';
import { ModeLinks } from '../offline/ModeLinks.tsx';
import { UnfinishedGames, useSavedRooms } from '../offline/SavedGames.tsx';
import { Features } from './Features.tsx';
import { useSettled } from './use-settled.ts';
import './home.css';

export function HomePage(): ReactNode {
  const games = useGames();
  const myTables = useMyTables();
  const [savedRooms] = useSavedRooms();
  const settled = useSettled(!!myTables && !!savedRooms);
  if (!games || !settled) return <Loading />;

  return (
    <Page className="home">
      <div className="home-hero">
        <div>
          <h1>{t('home.heading')}</h1>
          <p>{t('home.intro')}</p>
        </div>
        <JoinByCode />
      </div>
      {myTables && <MyTables games={games} lists={myTables} />}
      <UnfinishedGames games={games} rooms={savedRooms ?? []} />
      <section className="home-games" aria-label={t('nav.games')}>
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </section>
      <ModeLinks />
      <Features />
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
        <div className="game-card-buttons">
          <PlayButtons game={game} />
          <FindPlayers game={game} />
        </div>
      </div>
    </article>
  );
}
