import { type ReactNode, useMemo } from 'react';
import { useSearchParams } from 'wouter';
import type { Game, GameTypes } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { plainText } from '../../i18n/translate.ts';
import { Button, type GameUi, type ScreenProps } from '../../kit/index.ts';
import { TableProvider } from '../../kit/table/TableProvider.tsx';
import { TutorialRunner } from '../../kit/tutorial/TutorialRunner.tsx';
import { loadGameRules, loadGameUi, useGames } from '../api/games.ts';
import { Brand } from '../components/Brand.tsx';
import { GameHeading } from '../components/GameFacts.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page, Panel } from '../components/Page.tsx';
import { FullRules } from '../game-screen/Help.tsx';
import { useLoaded } from '../lib/loading.ts';
import { PlayButtons } from '../new-table/PlayButtons.tsx';
import './learn.css';

const loadGame = (id: string): Promise<[Game, GameUi]> => Promise.all([loadGameRules(id), loadGameUi(id)]);

/** A game's summary and rules at `/learn/GAME`, and its tutorial at `/learn/GAME?tutorial`. */
export default function LearnPage({ params }: { params: { game: string } }): ReactNode {
  const games = useGames();
  if (!games) return <Loading />;
  if (games.some(({ id }) => id === params.game)) return <Lessons id={params.game} />;
  return <Notice title="There is no such game">Check the link, or start from the list of games.</Notice>;
}

function Lessons({ id }: { id: string }): ReactNode {
  const loaded = useLoaded(loadGame, id);
  const [query, setQuery] = useSearchParams();
  const screen = useMemo(() => loaded && openingScreen(loaded[0]), [loaded]);
  if (!loaded || !screen) return <Loading />;
  const [game, ui] = loaded;
  const { name, credit } = game.info;

  if (ui.tutorial && query.has('tutorial')) {
    const chrome = { lead: <Brand name={name} /> };
    return <TutorialRunner {...{ game, ui, chrome }} tutorial={ui.tutorial} onDone={() => setQuery({})} />;
  }
  return (
    <Page title={`How to play ${name}`}>
      <GameHeading game={game.info}>
        {ui.tutorial && (
          <Button icon="play" onClick={() => setQuery('tutorial')}>
            Start the tutorial
          </Button>
        )}
        <PlayButtons game={game.info} />
      </GameHeading>
      <TableProvider ui={ui} screen={screen} chrome={{}}>
        <div className="learn-columns">
          <Panel title="In short">
            <ui.Summary />
          </Panel>
          <Panel title="Full rules">
            <FullRules sections={ui.rules} />
          </Panel>
        </div>
      </TableProvider>
      <p className="th-hint">{plainText(credit)}</p>
    </Page>
  );
}

/** Rules may be illustrated with emblems and names, which need a table to come from. */
function openingScreen(game: Game): ScreenProps<GameTypes> {
  const seats = game.info.seats.usual;
  return {
    ...Match.start(game, { seats, seed: 'illustration' }).picture(null),
    events: [],
    players: Array.from({ length: seats }, (_, seat) => ({ name: `Player ${seat + 1}`, bot: false, away: false })),
    act: async () => false,
    pending: null,
    place: null,
    tv: false,
  };
}
