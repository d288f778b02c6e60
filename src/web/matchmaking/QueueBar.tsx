import type { ReactNode } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import type { Queue, Ticket } from '../../protocol/lobby.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { useGames } from '../api/games.ts';
import { Cover } from '../components/GameFacts.tsx';
import { attempt } from '../components/Toasts.tsx';
import { stopwatch } from '../lib/times.ts';
import { useLobby, useSiteTime } from './lobby-socket.ts';
import { type Queued, setQueued } from './queued.ts';
import { joinQueue, leaveQueue } from './queueing.ts';
import './queue-bar.css';

const OFFER_BOTS_MS = 20_000;

function newsOf({ seats }: GameManifest, ticket: Ticket, queue: Queue | undefined, offer: boolean): string {
  const count = queue?.count ?? 1;
  if (ticket.hold) return ticket.hold.message;
  if (ticket.bots) return 'Starting with bots in a moment. The others may come along.';
  if (queue?.botsAt) return 'Others are about to start with bots, unrated. Come along?';
  if (count >= seats.usual) return 'Looking for ratings near yours, more widely each second.';
  const waiting = `${count} of ${seats.usual} players.`;
  return offer ? `${waiting} Bots can fill the table, unrated.` : waiting;
}

/** Stays on every page while the visitor waits, and says so if their place is lost. */
export default function QueueBar({ queued }: { queued: NonNullable<Queued> }): ReactNode {
  return queued.lost ? <Lost game={queued.game} /> : <Waiting />;
}

function Lost({ game }: { game: string }): ReactNode {
  return (
    <section className="queue-bar" aria-label="Your place in the queue">
      <Cover game={game} />
      <div>
        <b role="alert">No longer queued</b>
        <p className="th-hint">This page was out of touch for a minute, or you left the queue on another.</p>
      </div>
      <div className="th-row">
        <Button tone="primary" onClick={() => attempt(joinQueue(game))}>
          Queue again
        </Button>
        <Button onClick={() => setQueued(null)}>Dismiss</Button>
      </div>
    </section>
  );
}

function Waiting(): ReactNode {
  const { lobby, trouble } = useLobby();
  const now = useSiteTime();
  const ticket = lobby?.ticket;
  const game = useGames()?.find(({ id }) => id === ticket?.game);
  if (!ticket || !game) return null;
  const queue = lobby.queues.find((one) => one.game === game.id);
  const waited = now - ticket.since;
  const offer = !ticket.bots && !ticket.hold && (waited >= OFFER_BOTS_MS || !!queue?.botsAt);
  return (
    <section className="queue-bar" aria-label="Your place in the queue">
      <Cover game={game.id} />
      <div>
        <b>Waiting for {game.name}</b> <span role="timer">{stopwatch(waited)}</span>
        <p className="th-hint" role="status">
          {trouble ?? newsOf(game, ticket, queue, offer)}
        </p>
      </div>
      <div className="th-row">
        {offer && (
          <Button tone="primary" icon="bot" onClick={() => attempt(joinQueue(game.id, true))}>
            Start with bots
          </Button>
        )}
        <Button onClick={() => attempt(leaveQueue())}>Stop waiting</Button>
      </div>
    </section>
  );
}
