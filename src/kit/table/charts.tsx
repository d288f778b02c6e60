import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { useSeat } from './context.tsx';
import { Emblem, PlayerName } from './players.tsx';

/** How far apart, in hundredths of the height, seats with equal values are drawn. */
const LINE_GAP = 1.6;

const number = (value: number): string => t('kit.chart.number', { value });

interface SeatChartProps {
  title: string;
  /** Each seat's value at each step, such as its points after each turn. None is negative. */
  lines: { seat: Seat; values: readonly number[] }[];
  /** The value that wins, drawn as a line across. */
  goal?: number;
  /** Under the first and the last step: "Turn 1", "Turn 10". */
  from?: string;
  to?: string;
}

/** A race as one line for each seat. Its text is HTML, so that it keeps its size at any width. */
export function SeatChart({ title, lines, goal, from, to }: SeatChartProps): ReactNode {
  const top = Math.max(1, goal ?? 0, ...lines.flatMap(({ values }) => values));
  const heightOf = (value: number): number => 100 - (100 * value) / top;
  const last = (values: readonly number[]): number => values.at(-1) ?? 0;
  return (
    <figure className="th-chart">
      <figcaption>{title}</figcaption>
      <div className="th-chart-plot" aria-hidden="true">
        {[...new Set([0, goal ?? top])].map((value) => (
          <span key={value} className="th-chart-level" style={{ top: `${heightOf(value)}%` }}>
            <span>{number(value)}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ seat, values }, place) => (
            <Line
              key={seat}
              seat={seat}
              heights={values.map((value) => heightOf(value) + (place - (lines.length - 1) / 2) * LINE_GAP)}
            />
          ))}
        </svg>
        {lines.map(({ seat, values }, place) => {
          const level = lines.slice(0, place).filter((other) => last(other.values) === last(values)).length;
          return (
            <span
              key={seat}
              className="th-chart-end"
              style={{ top: `${heightOf(last(values))}%`, right: `${level}em` }}
            >
              <Emblem seat={seat} />
            </span>
          );
        })}
      </div>
      <p className="th-chart-steps">
        <span>{from}</span>
        <span>{to}</span>
      </p>
      <ul className="th-chart-key">
        {lines
          .toSorted((a, b) => last(b.values) - last(a.values))
          .map(({ seat, values }) => (
            <li key={seat}>
              <PlayerName seat={seat} /> {number(last(values))}
            </li>
          ))}
      </ul>
    </figure>
  );
}

function Line({ seat, heights }: { seat: Seat; heights: number[] }): ReactNode {
  const points = heights.map((y, step) => `${(100 * step) / Math.max(1, heights.length - 1)},${y}`).join(' ');
  return <polyline points={points} style={{ '--seat': useSeat(seat).colour } as CSSProperties} />;
}

/** One figure for each seat, such as its income, as bars. */
export function SeatBars({ title, bars }: { title: string; bars: { seat: Seat; value: number }[] }): ReactNode {
  const top = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <figure className="th-chart">
      <figcaption>{title}</figcaption>
      <ul className="th-bars">
        {bars.map(({ seat, value }) => (
          <li key={seat}>
            <PlayerName seat={seat} />
            <Bar seat={seat} share={value / top} />
            <b>{number(value)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Bar({ seat, share }: { seat: Seat; share: number }): ReactNode {
  return <i style={{ '--seat': useSeat(seat).colour, width: `${100 * share}%` } as CSSProperties} />;
}
