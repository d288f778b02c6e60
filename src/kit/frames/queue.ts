import type { GameTypes } from '../../engine/game.ts';
import type { EventAnimation, Frame, Playing } from '../frame-types.ts';
import type { SoundName } from '../sound/effects.ts';

/** More new events than this in one frame are a jump in time, and none of them is played. */
const MOST_EVENTS = 120;
/** An event that would be hurried to less than this is passed over. */
const SHORTEST_MS = 50;

interface Step extends EventAnimation {
  index: number;
}

interface Queued<T extends GameTypes> {
  frame: Frame<T>;
  /** The animations that have not ended, at the viewer's speed. */
  steps: Step[];
  /** When its picture must be on screen. */
  due: number;
}

/** The frames of one screen. Every function here returns a new queue, and is told the time. */
export interface FrameQueue<T extends GameTypes = GameTypes> {
  /** The last frame that was played to its end. */
  settled: Frame<T>;
  queued: Queued<T>[];
  /** The timing of the first step of the first queued frame. */
  running: { ms: number; endsAt: number } | null;
  /** A new object for each sound to make. */
  sound: { name: SoundName } | null;
}

export interface Arrival<T extends GameTypes> {
  frame: Frame<T>;
  animate(event: T['event']): EventAnimation | null;
  /** What to multiply durations by. */
  motion: number;
  lagMs: number;
  /** The viewer has just skipped ahead in order to act. */
  eager?: boolean;
}

export function queueAt<T extends GameTypes>(frame: Frame<T>): FrameQueue<T> {
  return { settled: frame, queued: [], running: null, sound: null };
}

export function newestOf<T extends GameTypes>({ queued, settled }: FrameQueue<T>): Frame<T> {
  return queued.at(-1)?.frame ?? settled;
}

const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** False after an undo, a change of seat or a long absence. */
function follows(before: Frame, after: Frame): boolean {
  const known = before.events.length;
  const fresh = after.events.length - known;
  return (
    before.seat === after.seat &&
    fresh >= 0 &&
    fresh <= MOST_EVENTS &&
    isSame(before.events.at(-1), after.events[known - 1])
  );
}

/** Whether the viewer is still asked the same thing, as when somebody else answers a simultaneous decision. */
function asksTheSame(before: Frame, after: Frame): boolean {
  const [open] = before.decisions;
  return open !== undefined && open.id === after.decisions[0]?.id && isSame(before.choices, after.choices);
}

export function enqueue<T extends GameTypes>(queue: FrameQueue<T>, arrival: Arrival<T>, now: number): FrameQueue<T> {
  const { frame, animate, motion, lagMs, eager } = arrival;
  const last = newestOf(queue);
  if (!follows(last, frame)) return queueAt(frame);

  const live = !isBehind(queue);
  // Others' moves must not hold up a player who is in the middle of deciding.
  const undisturbed = live && (asksTheSame(last, frame) || (eager && last.choices !== null && frame.choices !== null));
  const known = last.events.length;
  const all = frame.events.slice(known).flatMap((event, place): Step[] => {
    const shown = animate(event);
    if (!shown) return [];
    return [{ ...shown, index: known + place, ms: shown.ms * motion, background: undisturbed || shown.background }];
  });
  const steps = all.filter(({ ms }) => ms > 0);
  const name = all.find(({ ms, sound }) => ms <= 0 && sound)?.sound;
  const sound = name ? { name } : queue.sound;
  const entry = { frame, steps, due: now + lagMs };

  if (!queue.running) return start({ ...queue, queued: [entry], sound }, now);
  if (live && steps.length === 0) {
    const [first] = queue.queued;
    return { ...queue, queued: [{ ...first, frame }], sound };
  }
  if (live && last.choices !== null && frame.choices !== null)
    return start({ settled: last, queued: [entry], running: null, sound }, now);
  const running = { ...queue.running, endsAt: Math.min(queue.running.endsAt, entry.due) };
  return { ...queue, queued: [...queue.queued, entry], running, sound };
}

/** The share of their time that steps may take, if every frame is to be on screen when it is due. */
function hurry(queued: readonly Queued<GameTypes>[], now: number): number {
  let backlog = 0;
  let share = 1;
  for (const { steps, due } of queued) {
    for (const { ms } of steps) backlog += ms;
    share = Math.min(share, (due - now) / backlog);
  }
  return share;
}

function start<T extends GameTypes>(queue: FrameQueue<T>, now: number): FrameQueue<T> {
  let { settled, queued } = queue;
  while (queued.length > 0) {
    const [first, ...rest] = queued;
    const [step, ...steps] = first.steps;
    if (!step) {
      settled = first.frame;
      queued = rest;
      continue;
    }
    const ms = step.ms * hurry(queued, now);
    if (ms >= Math.min(SHORTEST_MS, step.ms)) {
      const sound = step.sound ? { name: step.sound } : queue.sound;
      return { settled, queued, running: { ms, endsAt: now + ms }, sound };
    }
    queued = [{ ...first, steps }, ...rest];
  }
  return { ...queueAt(settled), sound: queue.sound };
}

/** Ends the running step, and starts the next. */
export function advance<T extends GameTypes>(queue: FrameQueue<T>, now: number): FrameQueue<T> {
  const [first, ...rest] = queue.queued;
  return first ? start({ ...queue, queued: [{ ...first, steps: first.steps.slice(1) }, ...rest] }, now) : queue;
}

export function skipAll<T extends GameTypes>(queue: FrameQueue<T>): FrameQueue<T> {
  return queue.running ? queueAt(newestOf(queue)) : queue;
}

const hidesNothing = ({ steps }: Queued<GameTypes>): boolean => steps.every(({ background }) => background);

/** Whether the screen shows anything but the newest picture. */
export function isBehind({ queued }: FrameQueue<GameTypes>): boolean {
  return queued.length > 1 || !queued.every(hidesNothing);
}

export function playingOf<T extends GameTypes>({ settled, queued, running }: FrameQueue<T>): Playing<T> | null {
  if (!running) return null;
  const { frame, steps } = queued[0];
  const { index } = steps[0];
  return {
    event: frame.events[index],
    index,
    ms: running.ms,
    told: frame.events.slice(settled.events.length, index),
    upcoming: frame.events.slice(index + 1),
    before: settled.view,
    after: frame.view,
  };
}

/** What to draw. Until a move's events are told it is the picture before them, which gives nothing away. */
export function shownOf<T extends GameTypes>(
  queue: FrameQueue<T>,
  viewOf?: (playing: Playing<T>) => T['view'],
): Frame<T> {
  const newest = newestOf(queue);
  const playing = playingOf(queue);
  if (!playing) return newest;
  const [first] = queue.queued;
  const shown = hidesNothing(first)
    ? { ...first.frame, result: queue.settled.result }
    : {
        ...queue.settled,
        view: viewOf ? viewOf(playing) : playing.before,
        events: first.frame.events.slice(0, playing.index),
      };
  // A decision that is still open keeps its controls, and so any half-made choice. One that has closed loses them.
  const [open] = shown.decisions;
  if (!open || open.id === newest.decisions[0]?.id) return shown;
  return { ...shown, choices: null, decisions: [] };
}
