import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { Queue, Ticket } from '../../protocol/lobby.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { Cover } from '../components/GameFacts.tsx';
import { PlayerLink } from '../components/PlayerLink.tsx';
import { attempt } from '../components/Toasts.tsx';
import { stopwatch } from '../lib/times.ts';
import { useServerTime } from './lobby-socket.ts';
import { joinQueue, leaveQueue } from './queueing.ts';

interface QueuesProps {
  games: readonly GameManifest[];
  queues: readonly Queue[];
  ticket: Ticket | null;
}

export function Queues({ games, queues, ticket }: QueuesProps): ReactNode {
  return (
    <section className="queues" aria-label={t('queue.queues')}>
      <h2>{t('queue.heading')}</h2>
      <p className="th-hint">{t('queue.intro')}</p>
      <div>
        {games.map((game) => (
          <QueueCard
            key={game.id}
            game={game}
            queue={queues.find((queue) => queue.game === game.id)}
            joined={ticket?.game === game.id}
          />
        ))}
      </div>
    </section>
  );
}

function QueueCard({ game, queue, joined }: { game: GameManifest; queue?: Queue; joined: boolean }): ReactNode {
  return (
    <article className={classes('queue', joined && 'is-joined')} aria-label={game.name}>
      <Cover game={game.id} />
      <div className="queue-text">
        <h3>{game.name}</h3>
        <p className="th-hint">
          <SeatDots taken={queue?.count ?? 0} of={game.seats.usual} />{' '}
          {queue ? t('queue.waiting', { count: queue.count }) : t('queue.seats', { count: game.seats.usual })}
        </p>
        {queue && <Waiting queue={queue} />}
      </div>
      <Button
        tone={queue && !joined ? 'primary' : 'plain'}
        onClick={() => attempt(joined ? leaveQueue() : joinQueue(game.id))}
      >
        {joined ? t('queue.leave') : t('queue.findPlayers')}
      </Button>
    </article>
  );
}

function Waiting({ queue: { waiting, count } }: { queue: Queue }): ReactNode {
  const now = useServerTime();
  return (
    <ul className="queue-waiting">
      {waiting.map(({ person, name, tag, rating, since }) => (
        <li key={person}>
          <PlayerLink person={person} name={name} tag={tag} />
          <span>
            {rating} · {stopwatch(now - since)}
          </span>
        </li>
      ))}
      {count > waiting.length && <li>{t('queue.more', { count: count - waiting.length })}</li>}
    </ul>
  );
}

/** A dot for each seat. The words beside it say the same. */
export function SeatDots({ taken, of }: { taken: number; of: number }): ReactNode {
  return (
    <span className="seat-dots" aria-hidden>
      {[...Array(of).keys()].map((seat) => (
        <i key={seat} className={classes(seat < taken && 'is-taken')} />
      ))}
    </span>
  );
}
