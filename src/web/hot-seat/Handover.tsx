import { type ReactNode, useEffect, useRef } from 'react';
import { Button, Emblem, Icon } from '../../kit/index.ts';
import { useTable } from '../../kit/table/context.tsx';
import type { HotSeatController, Passing, Player } from './controller.ts';
import './hot-seat.css';

interface Props {
  circle: HotSeatController;
  passing: Passing;
}

/** Stands where a hand would be, under the public board, until the next player says that they have the device. */
export function Cover({ circle, passing: { players, next, paused } }: Props): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    circle.catchUp();
    // Not on its button, which a key that is still held down would press.
    ref.current?.focus({ preventScroll: true });
  }, [circle]);
  const look = (player: Player): ReactNode => (
    <Button key={player.id} size="small" aria-label={`Show ${player.name}’s view`} onClick={() => circle.hand(player)}>
      <Emblem seat={player.seat} /> <bdi>{player.name}</bdi>
    </Button>
  );
  const others = players.filter(({ id }) => id !== next?.id);

  return (
    <section ref={ref} className="handover" aria-label="Cover screen" tabIndex={-1}>
      <div className="handover-words" role="status">
        {next ? <Emblem seat={next.seat} size={48} /> : <Icon name={paused ? 'pause' : 'bot'} />}
        <div>
          <h2>
            {next ? (
              <>
                Pass the device to <bdi>{next.name}</bdi>
              </>
            ) : paused ? (
              'Does anybody want to act?'
            ) : (
              'Nothing to decide just now'
            )}
          </h2>
          <p className="th-hint">All secrets are covered. Anybody may look at this screen.</p>
        </div>
      </div>
      {next && (
        <Button key={next.id} tone="primary" size="large" icon="eye" onClick={() => circle.hand(next)}>
          <span>
            I am <bdi>{next.name}</bdi>
          </span>
        </Button>
      )}
      {!next && paused && (
        <Button tone="primary" size="large" icon="play" onClick={() => circle.playOn()}>
          Play on
        </Button>
      )}
      {others.length > 0 && (
        <div className="handover-others">
          <span className="th-hint">A private look for</span>
          {others.map(look)}
        </div>
      )}
    </section>
  );
}

/** Says whose secrets are on the screen, with the way to put them away. */
export function Holding({ circle, passing: { holder, next } }: Props): ReactNode {
  const done = !useTable().screen.decisions.some(({ window }) => !window);
  return (
    <div className="holding">
      <p className="th-hint">
        <Icon name="eye" /> For <bdi>{holder?.name}</bdi> only
      </p>
      <Button size="small" tone={done ? 'primary' : 'quiet'} icon="covered" onClick={() => circle.cover()}>
        {next ? (
          <span>
            Pass to <bdi>{next.name}</bdi>
          </span>
        ) : (
          'Cover'
        )}
      </Button>
    </div>
  );
}
