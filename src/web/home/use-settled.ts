import { useEffect, useState } from 'react';

/** After this a page is drawn with what it has, and may shift. */
const LONGEST_WAIT_MS = 2_000;

/** Whether the fonts and the page's own data have arrived, so that nothing will move once it is drawn. */
export function useSettled(hasData: boolean): boolean {
  const [hasFonts, setHasFonts] = useState(false);
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const style = getComputedStyle(document.documentElement);
    const loads = ['--font-text', '--font-title'].map((font) =>
      document.fonts.load(`1em ${style.getPropertyValue(font)}`),
    );
    void Promise.allSettled(loads).then(() => setHasFonts(true));
    const timer = setTimeout(() => setSettled(true), LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  // Giving a name starts new queries, which must not take the page away again.
  if (hasData && hasFonts && !settled) setSettled(true);
  return settled;
}
