import { type FormEvent, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Button } from '../../kit/controls/Button.tsx';
import type { GameManifest } from '../../protocol/manifest.ts';
import { UnfinishedGames } from '../device/KeptGames.tsx';
import { ModeLinks } from '../device/ModeLinks.tsx';
import { Cover, GameFacts } from '../site/GameFacts.tsx';
import { useGames } from '../site/games.ts';
import { Loading } from '../site/Notice.tsx';
import { Page } from '../site/Page.tsx';
import { MyTables } from './MyTables.tsx';
import { FindPlayers, PlayButtons } from './PlayButtons.tsx';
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
        These are unofficial implementations. Each game’s rules page says where it comes from.
      </p>
    </Page>
  );
}

function JoinByCode(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  // People type codes with spaces, and paste whole links.
  const code = (typed.split('/r/').at(-1) ?? '').replace(/[^a-z]/gi, '').toUpperCase();
  const join = (event: FormEvent): void => {
    event.preventDefault();
    if (code) navigate(`/r/${code}`);
  };
  return (
    <form className="home-join" onSubmit={join}>
      <input
        className="th-input"
        aria-label="Room code"
        placeholder="Room code"
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" unavailable={!code && 'Type the code that your friend sees in their room'}>
        Join
      </Button>
    </form>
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
