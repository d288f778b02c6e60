import type { CSSProperties, ReactNode } from 'react';
import { Button, PhraseText } from '../../kit/index.ts';
import { useTable } from '../../kit/table/context.tsx';
import { linesOf } from '../../kit/table/log-lines.ts';
import { type Playhead, useAutoplay } from './playhead.ts';

const RECENT_EVENTS = 40;

interface ReplayBarProps {
  playhead: Playhead;
  /** What a position is called: "Move". */
  unit: string;
  /** Drawn along the scrubber. */
  track?: ReactNode;
  children: ReactNode;
}

/** The controls under a past position. They never move, whatever the board above them does. */
export function ReplayBar({ playhead, unit, track, children }: ReplayBarProps): ReactNode {
  const { at, length, playing, speed, untold, seek } = playhead;
  const { ui, screen } = useTable();
  const told = screen.events.length - untold;
  const latest = linesOf(screen.events.slice(0, told), ui.words.event, Math.max(0, told - RECENT_EVENTS)).at(-1);
  useAutoplay(playhead, latest?.index ?? -1);
  const place = `${unit} ${at} of ${length}`;
  const atStart = at === 0 && 'This is the start';
  const atEnd = at === length && 'This is the end';

  return (
    <section className="replay-bar" aria-label="Replay controls">
      <div className="replay-steps">
        <Button
          tone="quiet"
          icon="rewind"
          aria-label="To the start"
          className="is-leap"
          unavailable={atStart}
          explain="To the start (Home)"
          onClick={() => seek(0)}
        />
        <Button
          tone="quiet"
          icon="back"
          aria-label="Step back"
          unavailable={atStart}
          explain="Step back (←)"
          onClick={() => seek(at - 1)}
        />
        <Button
          tone="primary"
          icon={playing ? 'pause' : 'play'}
          aria-label={playing ? 'Pause' : 'Play'}
          onClick={playhead.togglePlaying}
        />
        <Button
          tone="quiet"
          icon="next"
          aria-label="Step forward"
          unavailable={atEnd}
          explain="Step forward (→)"
          onClick={() => seek(at + 1)}
        />
        <Button
          tone="quiet"
          icon="skip"
          aria-label="To the end"
          className="is-leap"
          unavailable={atEnd}
          explain="To the end (End)"
          onClick={() => seek(length)}
        />
      </div>
      <p className="replay-caption">
        <span>{latest && <PhraseText text={latest.text} />}</span>
        <b>{place}</b>
      </p>
      <div className="replay-scrubber" style={{ '--share': at / Math.max(1, length) } as CSSProperties}>
        {track}
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={place}
          min={0}
          max={length}
          value={at}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
      </div>
      <Button
        tone="quiet"
        className="replay-speed is-icon"
        aria-label={`Speed: ${speed}×`}
        explain="Speed of play"
        onClick={playhead.nextSpeed}
      >
        {speed}×
      </Button>
      <div className="replay-more">{children}</div>
    </section>
  );
}
