import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { useSearchParams } from 'wouter';
import type { Game, GameTypes } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { plainText, t } from '../../i18n/translate.ts';
import { Button, type GameUi, type ScreenProps } from '../../kit/index.ts';
import { TableProvider } from '../../kit/table/TableProvider.tsx';
import { TutorialRunner } from '../../kit/tutorial/TutorialRunner.tsx';
import { loadGameRules, loadGameUi, useGames } from '../api/games.ts';
import { localQuery } from '../api/query.ts';
import { Brand } from '../components/Brand.tsx';
import { GameHeading } from '../components/GameFacts.tsx';
import { Loading, Notice } from '../components/Notice.tsx';
import { Page, Panel } from '../components/Page.tsx';
import { FullRules } from '../game-screen/Help.tsx';
import { PlayButtons } from '../new-table/PlayButtons.tsx';
import './learn.css';

const loadGame = (id: string): Promise<[Game, GameUi]> => Promise.all([loadGameRules(id), loadGameUi(id)]);

/** A game's summary and rules at `/learn/GAME`, and its tutorial at `/learn/GAME?tutorial`. */
export default function LearnPage({ params }: { params: { game: string } }): ReactNode {
  const games = useGames();
  if (!games) return <Loading />;
  if (games.some(({ id }) => id === params.game)) return <Lessons id={params.game} />;
  return <Notice title={t('learn.noSuchGame')}>{t('site.checkLink')}</Notice>;
}

function Lessons({ id }: { id: string }): ReactNode {
  const loaded = useQuery(localQuery(['learn', id], () => loadGame(id))).data;
  const [query, setQuery] = useSearchParams();
  const screen = useMemo(() => loaded && openingScreen(loaded[0]), [loaded]);
  if (!loaded || !screen) return <Loading />;
  const [game, ui] = loaded;
  const { name, credit } = game.info;

  if (ui.tutorial && query.has('tutorial')) {
    const chrome = { lead: <Brand name={name} /> };
    return <TutorialRunner game={game} ui={ui} chrome={chrome} tutorial={ui.tutorial} onDone={() => setQuery({})} />;
  }
  return (
    <Page title={t('learn.title', { game: name })}>
      <GameHeading game={game.info}>
        {ui.tutorial && (
          <Button icon="play" onClick={() => setQuery('tutorial')}>
            {t('learn.startTutorial')}
          </Button>
        )}
        <PlayButtons game={game.info} />
      </GameHeading>
      <TableProvider ui={ui} screen={screen} chrome={{}}>
        <div className="learn-columns">
          <Panel title={t('learn.summary')}>
            <ui.Summary />
          </Panel>
          <Panel title={t('learn.fullRules')}>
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
    players: Array.from({ length: seats }, (_, seat) => ({
      name: t('learn.player', { number: seat + 1 }),
      bot: false,
      away: false,
    })),
    act: async () => false,
    pending: null,
    place: null,
    tv: false,
  };
}
