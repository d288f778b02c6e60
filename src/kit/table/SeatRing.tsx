import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { useTable } from './context.tsx';
import { PlayerName, SeatExtra } from './players.tsx';

interface SeatRingProps {
  /** What lies in the middle of the table. */
  centre?: ReactNode;
  /** Seats that have been eliminated. */
  out?: readonly Seat[];
  /** What lies in front of a seat, under its name. */
  children?(seat: Seat): ReactNode;
}

/** Fills the board with the seats, clockwise from the viewer's at the bottom, and marks those that must decide. */
export function SeatRing({ centre, out = [], children }: SeatRingProps): ReactNode {
  const { players, seat: viewer, waiting } = useTable().screen;
  return (
    <div className="th-ring">
      <div className="th-ring-centre">{centre}</div>
      <ol aria-label={t('kit.ring.seats')}>
        {[...players.keys()].map((seat) => {
          const angle = (2 * Math.PI * (seat - (viewer ?? 0))) / players.length;
          const place = { '--x': `${50 - 50 * Math.sin(angle)}%`, '--y': `${50 + 50 * Math.cos(angle)}%` };
          return (
            <li
              key={seat}
              data-anchor={`seat-${seat}`}
              className={classes(out.includes(seat) && 'is-out')}
              style={place as CSSProperties}
              aria-current={waiting.some((decision) => decision.seat === seat)}
            >
              <PlayerName seat={seat} />
              <SeatExtra seat={seat} />
              {out.includes(seat) && <span className="th-mark">{t('kit.ring.out')}</span>}
              {children?.(seat)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
