import { use, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import { noteCaughtUp, noteDecision } from '../controls/swap-guard.ts';
import type { Frame, GameAnimation } from '../frame-types.ts';
import type { ScreenProps } from '../game-ui.ts';
import { playSound } from '../sound/player.ts';
import { useMotion } from '../theme/settings.ts';
import { type FrameInfo, ReplaySyncContext } from './context.ts';
import { advance, enqueue, isBehind, newestOf, playingOf, queueAt, shownOf, skipAll } from './queue.ts';
import { useTapToSkip } from './tap-to-skip.ts';

const LAG_MS = 5000;
const WINDOW_LAG_MS = 1500;
/** The most of a running clock that may pass before its decision is on screen. */
const CLOCK_SHARE = 0.1;
/** For this long after a player skips ahead, others' moves do not hold them up again. */
const EAGER_MS = 3000;

/** What a live table knows besides its newest picture. */
export interface FrameFeed<T extends GameTypes = GameTypes> {
  /** The latest updates, oldest first. React may draw once for several, and each is still a frame. */
  recent(): readonly Frame<T>[];
  /** The milliseconds left on the viewer's clock, if it runs. */
  timeLeft(): number | null;
}

type Screen<T extends GameTypes> = Omit<ScreenProps<T>, 'place'>;

const PARTS = ['seat', 'view', 'choices', 'decisions', 'waiting', 'result', 'events'] as const;
const isSameFrame = (one: Frame, other: Frame): boolean => PARTS.every((part) => one[part] === other[part]);

function frameOf<T extends GameTypes>(screen: Screen<T>): Frame<T> {
  const { seat, view, choices, decisions, waiting, result, events } = screen;
  return { seat, view, choices, decisions, waiting, result, events };
}

function framesBetween<T extends GameTypes>(recent: readonly Frame<T>[], from: Frame, to: Frame): Frame<T>[] {
  const [first, last] = [from, to].map((frame) => recent.findLastIndex((other) => isSameFrame(other, frame)));
  return last < 0 ? [] : recent.slice(first + 1, last);
}

/** Takes the newest state of a table, and returns the frame that is being played. */
export function useFrames<T extends GameTypes>(
  animation: GameAnimation<T> | undefined,
  newest: Screen<T>,
  feed?: FrameFeed<T>,
): { screen: Screen<T>; info: FrameInfo<T> } {
  const motion = useMotion();
  const { cuts, onUntold } = use(ReplaySyncContext) ?? {};
  const [known, setQueue] = useState(() => queueAt(frameOf(newest)));
  const [knownCuts, setCuts] = useState(cuts);
  const eagerUntil = useRef(0);

  // Worked out while rendering, so that no outcome is painted before its animation has begun.
  let queue = known;
  if (cuts !== knownCuts) {
    queue = queueAt(frameOf(newest));
    setCuts(cuts);
  } else if (!isSameFrame(newestOf(known), newest)) {
    const now = performance.now();
    const clockMs = (feed?.timeLeft() ?? Number.POSITIVE_INFINITY) * CLOCK_SHARE;
    for (const frame of [...framesBetween(feed?.recent() ?? [], newestOf(known), newest), frameOf(newest)]) {
      const lagMs = animation?.lagMs?.(frame) ?? (frame.decisions[0]?.window ? WINDOW_LAG_MS : LAG_MS);
      const arrival = {
        frame,
        animate: (event: T['event']) => animation?.event(event, { ...frame, players: newest.players }) ?? null,
        motion: document.hidden ? 0 : motion,
        lagMs: Math.min(lagMs * Math.max(1, motion), clockMs),
        eager: now < eagerUntil.current,
      };
      queue = enqueue(queue, arrival, now);
    }
  }
  if (queue !== known) setQueue(queue);

  const { running, sound } = queue;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(
      () => setQueue((now) => (now.running === running ? advance(now, performance.now()) : now)),
      running.endsAt - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [running]);

  // A table that was hidden runs its effects again, and must not repeat the last sound.
  const heard = useRef(sound);
  useEffect(() => {
    if (sound && sound !== heard.current) playSound(sound.name);
    heard.current = sound;
  }, [sound]);

  const behind = isBehind(queue);
  const drawn = useRef({ behind, waiting: [] as (() => void)[] });
  useLayoutEffect(() => {
    if (drawn.current.behind && !behind) noteCaughtUp();
    drawn.current.behind = behind;
    if (!behind) for (const resolve of drawn.current.waiting.splice(0)) resolve();
  });

  const [, redraw] = useState(0);
  const info = useMemo(
    (): FrameInfo<T> => ({
      playing: playingOf(queue),
      behind: isBehind(queue),
      next: () => setQueue((now) => advance(now, performance.now())),
      skip: () => setQueue(skipAll),
      // It waits for a render, since the outcome of the last action may not have been drawn yet.
      caughtUp: () =>
        new Promise((resolve) => {
          drawn.current.waiting.push(resolve);
          redraw((count) => count + 1);
        }),
    }),
    [queue],
  );
  const shown = useMemo(() => shownOf(queue, animation?.view), [queue, animation]);

  const decision = shown.decisions[0]?.id ?? '';
  useLayoutEffect(() => noteDecision(decision), [decision]);

  const untold = info.playing ? newest.events.length - info.playing.index : 0;
  useLayoutEffect(() => {
    if (animation) onUntold?.(untold);
  }, [animation, onUntold, untold]);

  const skipToAct = (): void => {
    eagerUntil.current = performance.now() + EAGER_MS;
    info.skip();
  };
  useTapToSkip(behind, skipToAct);

  const act = async (action: T['action']): Promise<boolean> => {
    if (drawn.current.behind) {
      skipToAct();
      return false;
    }
    eagerUntil.current = 0;
    return newest.act(action);
  };
  return { screen: { ...newest, ...shown, act }, info };
}
