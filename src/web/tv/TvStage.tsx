import type { ReactNode } from 'react';
import type { Result } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { classes, Icon, PhraseText } from '../../kit/index.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import { useGameUi } from '../api/games.ts';
import { Cover } from '../components/GameFacts.tsx';
import { Loading } from '../components/Notice.tsx';
import { useTitle } from '../components/Page.tsx';
import { verdict, withEndingText } from '../game-screen/ending-text.ts';
import { GameTable } from '../game-screen/GameTable.tsx';
import { useWakeLock } from '../lib/wake-lock.ts';
import { SeatClock } from '../room/clocks/SeatClock.tsx';
import { useRoom } from '../room/context/context.ts';
import { Reconnecting } from '../room/context/Reconnecting.tsx';
import { Tally } from '../room/ending/Tally.tsx';
import { QrCode, useRoomLink } from '../room/invite/Invite.tsx';
import { useFrameFeed } from '../room/play/frame-feed.ts';
import { usePlayers } from '../room/play/LiveTable.tsx';
import { TableBanners } from '../room/play/TableBanners.tsx';
import './tv.css';

const READ_ONLY = { act: async () => false, pending: null, tv: true };

function Verdict({ result }: { result: Result }): ReactNode {
  const { scene } = useRoom();
  return (
    <section className="tv-verdict" aria-label={t('tv.result')}>
      <h2>
        <Icon name="crown" /> <PhraseText text={verdict(result, null, scene.table.ending)} />
      </h2>
      <Tally />
    </section>
  );
}

function Welcome(): ReactNode {
  const { scene, game } = useRoom();
  const link = useRoomLink(scene.room.code);
  return (
    <main className="tv-welcome">
      <section>
        <h1>{game.name}</h1>
        <Cover game={game.id} />
        <ul>
          {[...scene.table.seats.entries()].map(([seat, { name, bot, free }]) => (
            <li key={seat} className={classes(free && 'is-free')}>
              <Icon name={bot ? 'bot' : 'person'} />
              <bdi>{free ? t('tv.freeSeat') : name}</bdi>
            </li>
          ))}
        </ul>
        <Tally />
      </section>
      <section aria-label={t('tv.howToJoin')}>
        <QrCode text={link} />
        <p>{rich('tv.scan', { site: <b className="tv-address">{new URL(link).host}</b> })}</p>
        <p className="tv-code" data-testid="room-code" translate="no">
          {scene.room.code}
        </p>
        <Reconnecting />
      </section>
    </main>
  );
}

/** The join code while people gather, and then the public board. */
export function TvStage(): ReactNode {
  const { connection, scene, state, game } = useRoom();
  const feed = useFrameFeed(connection);
  const { play, table, room } = scene;
  const ui = useGameUi(table.game);
  const players = usePlayers(table);
  useTitle(t('tv.title', { game: game.name }));
  useWakeLock();
  if (!play && table.status !== 'open') return <Loading>{t('table.noPosition')}</Loading>;
  if (!play || !ui) return <Welcome />;
  return (
    <GameTable
      key={table.id}
      name={game.name}
      ui={withEndingText(ui, table.ending)}
      screen={{ ...play, ...READ_ONLY, players, events: state.events, matchId: table.id }}
      feed={feed}
      chrome={{
        tools: <span className="tv-room">{room.code}</span>,
        banner: (
          <>
            <Reconnecting />
            <TableBanners />
          </>
        ),
        ending: play.result && <Verdict result={play.result} />,
        seatExtra: (seat) => <SeatClock seat={seat} />,
      }}
    />
  );
}
