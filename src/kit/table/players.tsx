import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import type { Seat } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { Icon } from '../controls/Icon.tsx';
import { Counter } from '../motion/Counter.tsx';
import { useSeat, useTable } from './context.tsx';

interface EmblemProps {
  seat: Seat;
  /** Without it, the emblem fits a line of text. */
  size?: number;
  /** Its top left corner, inside another SVG. */
  x?: number;
  y?: number;
}

/** A seat's emblem, filled in white on a disc of its colour. */
export function Emblem({ seat, size, x, y }: EmblemProps): ReactNode {
  const { colour, emblem } = useSeat(seat);
  const side = size ?? '1.25em';
  return (
    <svg className="th-emblem" viewBox="-5 -5 34 34" x={x} y={y} width={side} height={side} aria-hidden="true">
      <circle cx="12" cy="12" r="16.2" fill={colour} stroke="#fff" strokeOpacity="0.4" strokeWidth="1.5" />
      <path d={emblem} fill="#fff" />
    </svg>
  );
}

/** `<bdi>` keeps a right-to-left name from turning the sentence round. */
export function PlayerName({ seat }: { seat: Seat }): ReactNode {
  return (
    <span className="th-name">
      <Emblem seat={seat} />
      <bdi translate="no">{useSeat(seat).name}</bdi>
    </span>
  );
}

/** What the page shows by a seat, such as its clock. For a game that draws its players without `PlayerPanel`. */
export function SeatExtra({ seat }: { seat: Seat }): ReactNode {
  return useTable().chrome.seatExtra?.(seat);
}

interface PlayerPanelProps {
  seat: Seat;
  score?: ReactNode;
  /** By default, whether play is known to be waiting for this seat. */
  active?: boolean;
  className?: string;
  /** Public counts, under the name. */
  children?: ReactNode;
}

/** One player in the `players` slot: emblem, name, marks for bots and absentees, and whether it is their move. */
export function PlayerPanel({ seat, score, active, className, children }: PlayerPanelProps): ReactNode {
  const { screen } = useTable();
  const { name, colour, bot, away } = useSeat(seat);
  const due = active ?? screen.waiting.some((decision) => decision.seat === seat);
  const ref = useRef<HTMLDivElement>(null);
  const alone = due && screen.waiting.length === 1;
  // A large table's panels do not all fit, so whoever is awaited comes into view.
  useEffect(() => {
    if (alone) ref.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [alone]);
  return (
    <div
      ref={ref}
      className={classes('th-player', due && 'is-active', className)}
      data-anchor={`seat-${seat}`}
      style={{ '--seat': colour } as CSSProperties}
    >
      <div className="th-player-head">
        <Emblem seat={seat} />
        <bdi className="th-player-name" translate="no">
          {name}
        </bdi>
        {seat === screen.seat && <span className="th-mark is-you">{t('kit.player.you')}</span>}
        {bot && <span className="th-mark">{t('kit.player.bot')}</span>}
        {away && (
          <span className="th-mark">
            <Icon name="away" /> {t('kit.player.away')}
          </span>
        )}
        {due && <span className="th-unseen">{t('kit.player.toPlay')}</span>}
        <SeatExtra seat={seat} />
        {score !== undefined && (
          <b className="th-player-score">{typeof score === 'number' ? <Counter value={score} /> : score}</b>
        )}
      </div>
      {children && <div className="th-player-body">{children}</div>}
    </div>
  );
}
