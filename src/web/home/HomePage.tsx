import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameManifest } from '../../protocol/manifest.ts';
import { useGames } from '../api/games.ts';
import { Cover, GameFacts } from '../components/GameFacts.tsx';
import { JoinByCode } from '../components/JoinByCode.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { MyTables } from '../my-games/MyTables.tsx';
import { FindPlayers, PlayButtons } from '../new-table/PlayButtons.tsx';
import { UnfinishedGames } from '../offline/KeptGames.tsx';
import { ModeLinks } from '../offline/ModeLinks.tsx';
import { Promises } from './Promises.tsx';
import './home.css';

export function HomePage(): ReactNode {
  const games = useGames();
  if (!games) return <Loading />;
  const shortestFirst = games.toSorted((a, b) => a.minutes.max - b.minutes.max);
  return (
    <Page className="home">
      <div className="home-hero">
        <div>
          <h1>Pull up a chair.</h1>
          <p>Open a table, pass the link round, and play. Bots fill any empty seat.</p>
        </div>
        <JoinByCode />
      </div>
      <MyTables games={games} />
      <UnfinishedGames games={games} />
      <ModeLinks />
      <section className="home-games" aria-label="Games">
        {shortestFirst.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
        <Promises />
      </section>
      <p className="th-hint home-credit">
        These are unofficial implementations. Each game’s rules page says where it comes from.{' '}
        <Link href="/replay">Replay a match file</Link>
      </p>
    </Page>
  );
}

function GameCard({ game }: { game: GameManifest }): ReactNode {
  return (
    <article className="game-card" aria-label={game.name}>
      <Cover game={game.id} />
      <div className="game-card-words">
        <h2>{game.name}</h2>
        <GameFacts game={game} />
        <p>
          {game.tagline} <Link href={`/learn/${game.id}`}>How to play</Link>
        </p>
        <div className="th-row">
          <PlayButtons game={game} />
          <FindPlayers game={game} />
        </div>
      </div>
    </article>
  );
}
