import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { ReplaySync } from '../../../kit/frames/context.ts';

const SPEEDS = [1, 2, 4];
/** How long autoplay rests on a position at normal speed: one with something to read, and one without. */
const REST_MS = { news: 1000, quiet: 150 };
/** Steps that come faster than this are not animated, since the animation would fall behind. */
const HURRY_MS = 300;

/** Where a replay stands, from 0 to `length`, and how it moves. */
export interface Playhead {
  at: number;
  length: number;
  playing: boolean;
  speed: number;
  /** How many of this position's last events the board has yet to show. */
  untold: number;
  replaySync: ReplaySync;
  /** Stops autoplay. One step forward is animated, and any other jump is instant. */
  seek(to: number): void;
  togglePlaying(): void;
  nextSpeed(): void;
  /** Autoplay's own step. */
  advance(): void;
}

export function usePlayhead(length: number, start: number): Playhead {
  const within = (at: number): number => Math.max(0, Math.min(length, at));
  const [{ at, cuts }, setPlace] = useState({ at: within(start), cuts: 0 });
  const [wantsPlay, setWantsPlay] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const [untold, onUntold] = useState(0);
  const lastSeek = useRef(0);
  const replaySync = useMemo(() => ({ cuts, onUntold }), [cuts]);
  const playing = wantsPlay && at < length;
  const go = (to: number, animated: boolean): void => setPlace({ at: within(to), cuts: cuts + Number(!animated) });

  return {
    at,
    length,
    playing,
    speed,
    untold,
    replaySync,
    seek(to) {
      const calm = performance.now() - lastSeek.current > HURRY_MS && untold === 0;
      lastSeek.current = performance.now();
      setWantsPlay(false);
      go(to, calm && to === at + 1);
    },
    togglePlaying() {
      if (at === length) go(0, false);
      setWantsPlay(!playing);
    },
    nextSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
    advance: () => go(at + 1, speed !== SPEEDS.at(-1)),
  };
}

/** Advances once the board has shown this position. `told` is the index of the latest log line. */
export function useAutoplay({ at, playing, speed, untold, advance }: Playhead, told: number): void {
  const read = useRef(told);
  const step = useEffectEvent(() => {
    read.current = told;
    advance();
  });
  const due = playing && untold === 0 ? at : null;
  useEffect(() => {
    if (due === null) return;
    const timer = setTimeout(step, (told === read.current ? REST_MS.quiet : REST_MS.news) / speed);
    return () => clearTimeout(timer);
  }, [due, speed, told]);
}
