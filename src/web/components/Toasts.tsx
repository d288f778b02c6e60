import { type ReactNode, useEffect, useRef, useState } from 'react';
import './toasts.css';

const SHORTEST_MS = 3500;
const MS_A_CHARACTER = 45;

interface Toast {
  text: string;
  tone: 'news' | 'refusal';
}

const channel = new EventTarget();

/** Says something for a moment, on whatever page is open. */
export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  channel.dispatchEvent(new CustomEvent<Toast>('toast', { detail: { text, tone } }));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Resolves to whether the work succeeded. If it did not, the reason is shown. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toast(messageOf(error), 'refusal');
    return false;
  }
}

export function Toasts(): ReactNode {
  const [shown, setShown] = useState<Toast | null>(null);
  const ref = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    const show = (event: Event): void => setShown((event as CustomEvent<Toast>).detail);
    channel.addEventListener('toast', show);
    return () => channel.removeEventListener('toast', show);
  }, []);

  useEffect(() => {
    if (!shown) return;
    // Opened afresh each time, it lies above any dialog.
    const popover = ref.current;
    popover?.showPopover?.();
    const timer = setTimeout(() => setShown(null), SHORTEST_MS + shown.text.length * MS_A_CHARACTER);
    return () => {
      clearTimeout(timer);
      if (popover?.isConnected) popover.hidePopover?.();
    };
  }, [shown]);

  return (
    shown && (
      <p ref={ref} popover="manual" role="alert" className={`toast is-${shown.tone}`}>
        {shown.text}
      </p>
    )
  );
}
