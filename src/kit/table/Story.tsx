import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../i18n/translate.ts';

const PAGE_MS = 12_000;

/** How the match went. Nobody can scroll a TV, so there a long story turns its own pages. */
export function Story({ tv, children }: { tv: boolean; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const story = ref.current;
    if (!tv || !story) return;
    const timer = setInterval(() => {
      const { scrollLeft, scrollWidth, clientWidth } = story;
      const gap = Number.parseFloat(getComputedStyle(story).columnGap);
      story.scrollLeft = scrollLeft + clientWidth + gap < scrollWidth ? scrollLeft + clientWidth + gap : 0;
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, [tv]);
  return (
    <section ref={ref} className="th-story" aria-label={t('kit.table.story')}>
      {children}
    </section>
  );
}
