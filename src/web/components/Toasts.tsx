import { type ReactNode, useEffect, useRef } from 'react';
import { Store } from '../../engine/store.ts';
import { useStore } from '../lib/store.ts';
import './toasts.css';

const SHORTEST_MS = 3500;
const MS_A_CHARACTER = 45;

interface Toast {
  text: string;
  tone: 'news' | 'refusal';
}

const current = new Store<Toast | null>(null);

/** Shows a message for a moment, on whatever page is open. */
export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  current.set({ text, tone });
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
  const shown = useStore(current);
  const ref = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    if (!shown) return;
    // Opening it anew each time puts it above any dialog.
    const popover = ref.current;
    popover?.showPopover?.();
    const timer = setTimeout(() => current.set(null), SHORTEST_MS + shown.text.length * MS_A_CHARACTER);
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
