import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, PhraseText } from '../../../kit/index.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { linesOf } from '../../../kit/table/log-lines.ts';
import { type Playhead, useAutoplay } from './playhead.ts';

const RECENT_EVENTS = 40;

interface ReplayBarProps {
  playhead: Playhead;
  /** What positions are counted in. */
  unit: 'move' | 'step';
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
  const place = t('replay.place', { unit, at, length });
  const atStart = at === 0 && t('replay.thisIsStart');
  const atEnd = at === length && t('replay.thisIsEnd');

  return (
    <section className="replay-bar" aria-label={t('replay.replayControls')}>
      <div className="replay-steps">
        <Button
          tone="quiet"
          icon="rewind"
          aria-label={t('replay.toStart')}
          className="is-jump"
          unavailable={atStart}
          explain={t('replay.toStartHome')}
          onClick={() => seek(0)}
        />
        <Button
          tone="quiet"
          icon="back"
          aria-label={t('replay.stepBack')}
          unavailable={atStart}
          explain={t('replay.stepBackKey')}
          onClick={() => seek(at - 1)}
        />
        <Button
          tone="primary"
          icon={playing ? 'pause' : 'play'}
          aria-label={playing ? t('replay.pause') : t('replay.play')}
          onClick={playhead.togglePlaying}
        />
        <Button
          tone="quiet"
          icon="next"
          aria-label={t('replay.stepForward')}
          unavailable={atEnd}
          explain={t('replay.stepForwardKey')}
          onClick={() => seek(at + 1)}
        />
        <Button
          tone="quiet"
          icon="skip"
          aria-label={t('replay.toEnd')}
          className="is-jump"
          unavailable={atEnd}
          explain={t('replay.toEndEnd')}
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
          aria-label={t('replay.position')}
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
        aria-label={t('replay.speed', { speed })}
        explain={t('replay.speedOfPlay')}
        onClick={playhead.nextSpeed}
      >
        {speed}×
      </Button>
      <div className="replay-more">{children}</div>
    </section>
  );
}
