import { type CSSProperties, type PointerEvent, type ReactNode, useMemo } from 'react';
import type { Analysis, Curve } from '../../../engine/analysis.ts';
import { t } from '../../../i18n/translate.ts';
import { Emblem, useSeat } from '../../../kit/index.ts';
import type { Playhead } from '../playback/playhead.ts';

/** More points than this cannot be told apart at the graph's width. */
const MOST_POINTS = 300;

const along = (at: number, length: number): string => `${(100 * at) / Math.max(1, length)}%`;

export const percent = (chance: number): string => t('replay.percent', { chance });

function pointsOf(chances: readonly number[]): string {
  const last = chances.length - 1;
  const count = Math.max(1, Math.min(last, MOST_POINTS));
  return Array.from({ length: count + 1 }, (_, step) => {
    const chance = chances[Math.round((step * last) / count)];
    return `${((100 * step) / count).toFixed(2)},${(100 * (1 - chance)).toFixed(1)}`;
  }).join(' ');
}

/** Each side's chance of winning over the match. A touch seeks, as the scrubber does for a keyboard. */
export function Graph({ analysis, playhead }: { analysis: Analysis; playhead: Playhead }): ReactNode {
  const { at, length, seek } = playhead;
  const scrub = (event: PointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, width } = event.currentTarget.getBoundingClientRect();
    seek(Math.round(((event.clientX - left) / width) * length));
  };
  return (
    <div className="graph" role="img" aria-label={t('replay.graph')} onPointerDown={scrub} onPointerMove={scrub}>
      <span className="graph-scale">{percent(1)}</span>
      <span className="graph-scale is-half">{percent(0.5)}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path className="graph-grid" d="M0 25H100M0 50H100M0 75H100" />
        {analysis.curves.map((curve) => (
          <Line key={curve.seats[0]} {...curve} />
        ))}
      </svg>
      <TurningMarks analysis={analysis} length={length} />
      <span className="graph-now" style={{ left: along(at, length) }}>
        {analysis.curves.map(({ seats, chances }) => (
          <span key={seats[0]} style={{ bottom: `${Math.round(100 * chances[at])}%` }}>
            <Emblem seat={seats[0]} size={16} />
          </span>
        ))}
      </span>
    </div>
  );
}

function Line({ seats, chances }: Curve): ReactNode {
  const { colour } = useSeat(seats[0]);
  const points = useMemo(() => pointsOf(chances), [chances]);
  return (
    <g style={{ '--seat': colour } as CSSProperties}>
      <polygon points={`0,100 ${points} 100,100`} />
      <polyline points={points} />
    </g>
  );
}

/** A mark for each turning point, along a graph or a scrubber. */
export function TurningMarks({ analysis, length }: { analysis: Analysis; length: number }): ReactNode {
  return (
    <span className="turning-marks">
      {analysis.turningPoints.map(({ at }) => (
        <span key={at} style={{ left: along(at, length) }} />
      ))}
    </span>
  );
}
