import type { ReactNode } from 'react';
import { classes, Icon } from '../../kit/index.ts';
import { SeatClock } from '../evening/SeatClock.tsx';
import { TableNews } from '../evening/TableNews.tsx';
import { useRoom } from '../room/context.ts';
import { QrCode, useRoomLink } from '../room/Invite.tsx';
import { Reconnecting } from '../room/Reconnecting.tsx';
import { useAwakeScreen } from '../site/awake.ts';
import { Cover } from '../site/GameFacts.tsx';
import { loadGameUi } from '../site/games.ts';
import { useLoaded } from '../site/loading.ts';
import { useTitle } from '../site/Page.tsx';
import { GameTable } from '../table/GameTable.tsx';
import { usePlayers, wordedFor } from '../table/LiveTable.tsx';
import './tv.css';

const UNTOUCHED = { act: async () => false, pending: null, tv: true };

function Tally(): ReactNode {
  const winners = useRoom().scene.room.people.filter(({ wins }) => wins > 0);
  if (winners.length === 0) return null;
  return (
    <p className="tv-tally">
      <span className="th-hint">Wins tonight</span>
      {winners
        .toSorted((a, b) => b.wins - a.wins)
        .map(({ id, name, wins }) => (
          <span key={id}>
            <bdi>{name}</bdi> <b>{wins}</b>
          </span>
        ))}
    </p>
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
              <bdi>{free ? 'Free seat' : name}</bdi>
            </li>
          ))}
        </ul>
        <Tally />
      </section>
      <section aria-label="How to join">
        <QrCode text={link} />
        <p>
          Scan, or go to <b>{new URL(link).host}</b> and type
        </p>
        <p className="tv-code" data-testid="room-code">
          {scene.room.code}
        </p>
        <Reconnecting />
      </section>
    </main>
  );
}

/** The join code while people gather, and then the public board. */
export function TvStage(): ReactNode {
  const { scene, state, game } = useRoom();
  const { play, table, room } = scene;
  const ui = useLoaded(loadGameUi, table.game);
  const players = usePlayers(table.seats);
  useTitle(`${game.name} on the TV`);
  useAwakeScreen();
  if (!play || !ui) return <Welcome />;
  return (
    <GameTable
      key={table.id}
      name={game.name}
      ui={wordedFor(ui, table.ending)}
      screen={{ ...play, ...UNTOUCHED, players, events: state.events }}
      chrome={{
        tools: <span className="tv-room">{room.code}</span>,
        banner: (
          <>
            <Reconnecting />
            <TableNews />
          </>
        ),
        seatExtra: (seat) => <SeatClock seat={seat} />,
      }}
    />
  );
}
