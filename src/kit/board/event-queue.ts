import { use, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { ReplaySyncContext } from '../frames/context.ts';
import type { SoundName } from '../sound/effects.ts';
import { playSound } from '../sound/player.ts';
import { useMotion } from '../theme/settings.ts';

/** More new events than this are a jump in time, which makes no sound. */
const MOST_IN_A_MOVE = 12;

export interface QueueOptions<Event> {
  /** More events than this at once are a jump, and none of them is played. */
  jump: number;
  /** When the queued events would take longer than this, each is shortened. */
  lagMs: number;
  /** Heard as an event's animation begins. With animation off, each move makes the first of its sounds. */
  sound(event: Event): SoundName | null | undefined;
}

export interface EventQueue<Event> {
  /** The event to animate now, or null when the board has caught up. */
  current: Event | null;
  /** Its place in `events`, to key an animation with. It is `events.length` once caught up. */
  index: number;
  /** How long it stays, after the viewer's speed and any hurry. */
  ms: number;
  /** The events after `current`. The view already holds their effects, so a board may wind these back. */
  upcoming: readonly Event[];
  /** Ends the current event now. */
  next(): void;
  /** Ends all of them. */
  skip(): void;
}

export interface Progress<Event> {
  /** How many events there were when we last looked, and the last of them. */
  length: number;
  last: Event | undefined;
  /** The first event that has not been played to its end. */
  cursor: number;
}

/** Queues new events that follow on from the known ones. After any other change, nothing is queued. */
export function progressAfter<Event>(before: Progress<Event>, events: readonly Event[], jump: number): Progress<Event> {
  const fresh = events.length - before.length;
  const continues =
    fresh >= 0 && fresh <= jump && JSON.stringify(events[before.length - 1]) === JSON.stringify(before.last);
  return { length: events.length, last: events.at(-1), cursor: continues ? before.cursor : events.length };
}

/**
 * Hands fresh events to animations, one at a time and in order. `duration` gives each its time at normal
 * speed, and 0 passes over it. What was there on load, or came by a jump, an undo or in a hidden tab, is
 * never played, and nothing is while animation is off.
 */
export function useEventQueue<Event>(
  events: readonly Event[],
  duration: (event: Event) => number,
  { jump = 60, lagMs = 8000, sound }: Partial<QueueOptions<Event>> = {},
): EventQueue<Event> {
  const motion = useMotion();
  const [known, setProgress] = useState<Progress<Event>>({
    length: events.length,
    last: events.at(-1),
    cursor: events.length,
  });

  const { cuts, onUntold } = use(ReplaySyncContext) ?? {};
  const [knownCuts, setCuts] = useState(cuts);
  const cut = cuts !== knownCuts;

  // Worked out while rendering, so that no frame shows the outcome before its animation has begun.
  let progress = known;
  if (cut || events.length !== known.length || events.at(-1) !== known.last) {
    progress = progressAfter(known, events, cut || motion === 0 || document.hidden ? -1 : jump);
    setProgress(progress);
    setCuts(cuts);
  }

  let index = progress.cursor;
  while (index < events.length && duration(events[index]) <= 0) index++;
  const queued = events.slice(index);
  const backlog = queued.reduce((sum, event) => sum + duration(event), 0);
  const wanted = queued.length > 0 ? duration(queued[0]) * motion * Math.min(1, lagMs / backlog) : 0;

  // An event keeps the time it began with, so that a running CSS animation does not jump.
  const [timed, setTimed] = useState({ index: -1, ms: 0 });
  const playing = queued.length > 0 ? index : -1;
  if (timed.index !== playing) setTimed({ index: playing, ms: wanted });
  const ms = timed.index === playing ? timed.ms : wanted;

  useLayoutEffect(() => onUntold?.(queued.length), [onUntold, queued.length]);

  const moveTo = (cursor: number): void => setProgress((now) => ({ ...now, cursor: Math.min(cursor, now.length) }));
  const finish = useEffectEvent((played: number) => moveTo(played + 1));
  useEffect(() => {
    if (playing < 0) return;
    const timer = setTimeout(() => finish(playing), ms);
    return () => clearTimeout(timer);
  }, [playing, ms]);

  const soundFirst = useEffectEvent((from: number, to: number) => {
    const name = sound && events.slice(from, to).map(sound).find(Boolean);
    if (name) playSound(name);
  });
  useEffect(() => {
    if (playing >= 0) soundFirst(playing, playing + 1);
  }, [playing]);
  const heard = useRef(events.length);
  useEffect(() => {
    if (motion === 0 && events.length - heard.current <= MOST_IN_A_MOVE) soundFirst(heard.current, events.length);
    heard.current = events.length;
  }, [events.length, motion]);

  return {
    current: queued[0] ?? null,
    index,
    ms,
    upcoming: queued.slice(1),
    next: () => moveTo(index + 1),
    skip: () => moveTo(Number.POSITIVE_INFINITY),
  };
}
