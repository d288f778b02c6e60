import type { ReactNode } from 'react';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { Queue, Ticket } from '../../protocol/lobby.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { useGames } from '../api/games.ts';
import { Cover } from '../components/GameFacts.tsx';
import { attempt } from '../components/Toasts.tsx';
import { stopwatch } from '../lib/times.ts';
import { useLobby, useServerTime } from './lobby-socket.ts';
import { type Queued, setQueued } from './queued.ts';
import { joinQueue, leaveQueue } from './queueing.ts';
import './queue-bar.css';

const OFFER_BOTS_MS = 20_000;

function statusOf({ seats }: GameManifest, ticket: Ticket, queue: Queue | undefined, offer: boolean): string {
  const count = queue?.count ?? 1;
  if (ticket.hold) return Refused.from(ticket.hold).message;
  if (ticket.bots) return t('queue.startingWithBots');
  if (queue?.botsAt) return t('queue.othersStarting');
  if (count >= seats.usual) return t('queue.searching');
  return t('queue.count', { count, seats: seats.usual, offer });
}

/** Stays on every page while the visitor waits, and says so if their place is lost. */
export default function QueueBar({ queued }: { queued: NonNullable<Queued> }): ReactNode {
  return queued.lost ? <Lost game={queued.game} /> : <Waiting />;
}

function Lost({ game }: { game: string }): ReactNode {
  return (
    <section className="queue-bar" aria-label={t('queue.place')}>
      <Cover game={game} />
      <div>
        <b role="alert">{t('queue.lost')}</b>
        <p className="th-hint">{t('queue.lostHint')}</p>
      </div>
      <div className="th-row">
        <Button tone="primary" onClick={() => attempt(joinQueue(game))}>
          {t('queue.again')}
        </Button>
        <Button onClick={() => setQueued(null)}>{t('queue.dismiss')}</Button>
      </div>
    </section>
  );
}

function Waiting(): ReactNode {
  const { lobby, problem } = useLobby();
  const now = useServerTime();
  const ticket = lobby?.ticket;
  const game = useGames()?.find(({ id }) => id === ticket?.game);
  if (!ticket || !game) return null;
  const queue = lobby.queues.find((one) => one.game === game.id);
  const waited = now - ticket.since;
  const offer = !ticket.bots && !ticket.hold && (waited >= OFFER_BOTS_MS || !!queue?.botsAt);
  return (
    <section className="queue-bar" aria-label={t('queue.place')}>
      <Cover game={game.id} />
      <div>
        <b>{t('queue.waitingFor', { game: game.name })}</b> <span role="timer">{stopwatch(waited)}</span>
        <p className="th-hint" role="status">
          {problem ?? statusOf(game, ticket, queue, offer)}
        </p>
      </div>
      <div className="th-row">
        {offer && (
          <Button tone="primary" icon="bot" onClick={() => attempt(joinQueue(game.id, true))}>
            {t('queue.startWithBots')}
          </Button>
        )}
        <Button onClick={() => attempt(leaveQueue())}>{t('queue.stop')}</Button>
      </div>
    </section>
  );
}
