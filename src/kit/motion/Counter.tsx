import { type ReactNode, useEffect, useState } from 'react';
import { currentLocale } from '../../i18n/translate.ts';
import { useMotion } from '../theme/settings.ts';

const TICK_MS = 60;
const MOST_TICKS = 6;

/** A whole number that ticks towards each new value. It is bare text, so it also fits in an SVG `<text>`. */
export function Counter({ value }: { value: number }): ReactNode {
  const motion = useMotion();
  const [{ shown, ticks }, setCount] = useState({ shown: value, ticks: 0 });
  const arrived = shown === value;
  if (!arrived && motion === 0) setCount({ shown: value, ticks: 0 });

  useEffect(() => {
    if (shown === value) return;
    const gap = value - shown;
    const stride = Math.min(Math.abs(gap), Math.ceil(Math.abs(gap) / Math.max(1, MOST_TICKS - ticks)));
    const next = stride === Math.abs(gap) ? value : shown + Math.sign(gap) * stride;
    const timer = setTimeout(() => setCount({ shown: next, ticks: next === value ? 0 : ticks + 1 }), TICK_MS * motion);
    return () => clearTimeout(timer);
  }, [shown, ticks, value, motion]);

  return shown.toLocaleString(currentLocale());
}
