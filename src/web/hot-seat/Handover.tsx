import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button, Emblem, Icon } from '../../kit/index.ts';
import { useTable } from '../../kit/table/context.tsx';
import { rich } from '../../kit/text/PhraseText.tsx';
import type { HotSeatController, Passing, Player } from './controller.ts';
import './hot-seat.css';

interface Props {
  controller: HotSeatController;
  passing: Passing;
}

/** Replaces the player's hand, under the public board, until the next player says that they have the device. */
export function CoverScreen({ controller, passing: { players, next, paused } }: Props): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    controller.catchUp();
    // Not on its button, which a key that is still held down would press.
    ref.current?.focus({ preventScroll: true });
  }, [controller]);
  const look = (player: Player): ReactNode => (
    <Button
      key={player.id}
      size="small"
      aria-label={t('hotSeat.showView', { player: player.name })}
      onClick={() => controller.hand(player)}
    >
      <Emblem seat={player.seat} /> <bdi>{player.name}</bdi>
    </Button>
  );
  const others = players.filter(({ id }) => id !== next?.id);

  return (
    <section ref={ref} className="handover" aria-label={t('hotSeat.coverScreen')} tabIndex={-1}>
      <div className="handover-words" role="status">
        {next ? <Emblem seat={next.seat} size={48} /> : <Icon name={paused ? 'pause' : 'bot'} />}
        <div>
          <h2>
            {next
              ? rich('hotSeat.passDevice', { player: { name: next.name } })
              : paused
                ? t('hotSeat.anybodyActs')
                : t('hotSeat.nothingToDecide')}
          </h2>
          <p className="th-hint">{t('hotSeat.covered')}</p>
        </div>
      </div>
      {next && (
        <Button key={next.id} tone="primary" size="large" icon="eye" onClick={() => controller.hand(next)}>
          <span>{rich('hotSeat.iAm', { player: { name: next.name } })}</span>
        </Button>
      )}
      {!next && paused && (
        <Button tone="primary" size="large" icon="play" onClick={() => controller.playOn()}>
          {t('hotSeat.playOn')}
        </Button>
      )}
      {others.length > 0 && (
        <div className="handover-others">
          <span className="th-hint">{t('hotSeat.privateLookFor')}</span>
          {others.map(look)}
        </div>
      )}
    </section>
  );
}

/** Says whose secrets are on the screen, with the way to put them away. */
export function HolderBar({ controller, passing: { holder, next } }: Props): ReactNode {
  const done = !useTable().screen.decisions.some(({ window }) => !window);
  return (
    <div className="holding">
      <p className="th-hint">
        <Icon name="eye" /> {rich('hotSeat.onlyFor', { player: { name: holder?.name ?? '' } })}
      </p>
      <Button size="small" tone={done ? 'primary' : 'quiet'} icon="covered" onClick={() => controller.cover()}>
        {next ? <span>{rich('hotSeat.passTo', { player: { name: next.name } })}</span> : t('hotSeat.cover')}
      </Button>
    </div>
  );
}
