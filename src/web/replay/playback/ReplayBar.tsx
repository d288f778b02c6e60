import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, type IconName, PhraseText } from '../../../kit/index.ts';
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
  const seekButton = (to: number, icon: IconName, label: string, explain: string, className?: string): ReactNode => (
    <Button
      tone="quiet"
      icon={icon}
      aria-label={label}
      className={className}
      unavailable={
        (to < 0 && at === 0 && t('replay.thisIsStart')) || (to > length && at === length && t('replay.thisIsEnd'))
      }
      explain={explain}
      onClick={() => seek(to)}
    />
  );

  return (
    <section className="replay-bar" aria-label={t('replay.replayControls')}>
      <div className="replay-steps">
        {seekButton(-Infinity, 'rewind', t('replay.toStart'), t('replay.toStartKey'), 'is-jump')}
        {seekButton(at - 1, 'back', t('replay.stepBack'), t('replay.stepBackKey'))}
        <Button
          tone="primary"
          icon={playing ? 'pause' : 'play'}
          aria-label={playing ? t('replay.pause') : t('replay.play')}
          onClick={playhead.togglePlaying}
        />
        {seekButton(at + 1, 'next', t('replay.stepForward'), t('replay.stepForwardKey'))}
        {seekButton(Infinity, 'skip', t('replay.toEnd'), t('replay.toEndKey'), 'is-jump')}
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
