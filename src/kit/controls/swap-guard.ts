import { type RefObject, useLayoutEffect } from 'react';

/** A press this soon after a button took another's place was aimed at the old one. */
export const SETTLE_MS = 500;

interface Seen {
  /** Empty for a button that is unavailable or not drawn, at which nobody aims. */
  meaning: string;
  box: DOMRect;
}

interface Departure extends Seen {
  at: number;
  hadFocus: boolean;
}

const buttons = new Map<HTMLElement, Seen | null>();
const timers = new WeakMap<HTMLElement, ReturnType<typeof setTimeout>>();
let departures: Departure[] = [];
let decision = '';
let caughtUpAt = Number.NEGATIVE_INFINITY;
let scheduled = false;
/** What is being clicked, for as long as that click's own changes are drawn. */
let clicked: Node | null = null;

function meaningOf(button: HTMLElement): string {
  if (button.ariaDisabled === 'true') return '';
  // A count or a countdown in the label does not make it another button, but a new decision does.
  const label = (button.ariaLabel ?? button.textContent).replace(/\d+/g, '#');
  return `${button.closest('[data-spot~="actions"]') ? decision : ''} ${label}`;
}

function overlap(one: DOMRect, other: DOMRect): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

function depart(button: HTMLElement, seen: Seen | null | undefined): void {
  if (seen?.meaning) departures.push({ ...seen, at: performance.now(), hadFocus: document.activeElement === button });
}

function hold(button: HTMLElement, ms: number): void {
  button.dataset.settling = '';
  button.style.pointerEvents = 'none';
  clearTimeout(timers.get(button));
  const release = (): void => {
    delete button.dataset.settling;
    button.style.pointerEvents = '';
  };
  timers.set(button, setTimeout(release, ms));
}

/** Holds each button that has appeared, changed or moved to where one with another meaning just was. */
function compare(): void {
  scheduled = false;
  const now = performance.now();
  const arrivals: { button: HTMLElement; seen: Seen; isNew: boolean }[] = [];
  for (const [button, before] of buttons) {
    const box = button.getBoundingClientRect();
    const seen = { meaning: box.width > 0 ? meaningOf(button) : '', box };
    buttons.set(button, seen);
    const isNew = before?.meaning !== seen.meaning;
    // "Keep Alia" turning into "Keep Caid", as the player picks Caid, is the button that they are making for.
    const followsChoice = clicked !== null && !button.contains(clicked);
    if (isNew && !followsChoice) depart(button, before);
    if (seen.meaning && (isNew || box.x !== before.box.x || box.y !== before.box.y))
      arrivals.push({ button, seen, isNew });
  }
  departures = departures.filter(({ at }) => now - at < SETTLE_MS);
  for (const { button, seen, isNew } of arrivals) {
    const tookFocus = isNew && document.activeElement === button;
    const replaced = departures.filter(
      ({ meaning, box, hadFocus }) => meaning !== seen.meaning && (overlap(box, seen.box) || (hadFocus && tookFocus)),
    );
    const since = Math.max(isNew ? caughtUpAt : Number.NEGATIVE_INFINITY, ...replaced.map(({ at }) => at));
    if (now - since < SETTLE_MS) hold(button, since + SETTLE_MS - now);
  }
}

/** Measures once for all the changes of a render, before the page can take another press. */
function schedule(): void {
  if (!scheduled) queueMicrotask(compare);
  scheduled = true;
}

function noteClick({ target }: MouseEvent): void {
  clicked = target instanceof Node ? target : null;
  setTimeout(() => {
    clicked = null;
  });
}

/** The table tells the guard which decision its buttons answer. */
export function noteDecision(id: string): void {
  decision = id;
  clicked = null;
  schedule();
}

/** While the screen was behind, a tap anywhere meant "skip ahead", so every new button takes the place of that. */
export function noteCaughtUp(): void {
  caughtUpAt = performance.now();
}

/** Sets `data-settling` on a button for as long as it must ignore presses. */
export function useSwapGuard(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const button = ref.current;
    if (!button) return;
    // Adding the same listener again does nothing.
    addEventListener('click', noteClick, true);
    buttons.set(button, null);
    return () => {
      depart(button, buttons.get(button));
      buttons.delete(button);
      schedule();
    };
  }, [ref]);
  useLayoutEffect(() => {
    const button = ref.current;
    if (button && buttons.get(button)?.meaning !== meaningOf(button)) schedule();
  });
}
