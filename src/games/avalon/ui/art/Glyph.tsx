import type { ReactNode } from 'react';

/** Filled shapes on a 24 by 24 grid. */
export const GLYPHS = {
  grail:
    'M5 3h14c0 5.5-2 8.8-5.7 9.8v1.4l1.2 1-1.2 1v2.2c1 1.2 3.7 1.4 4.2 3.1h-11c.5-1.7 3.2-1.9 4.2-3.1v-2.2l-1.2-1 1.2-1v-1.4C7 11.8 5 8.5 5 3z',
  skull:
    'M12 2c5.2 0 8.5 3.4 8.5 8 0 2.8-1.2 4.6-3.3 5.8V21h-2.4v-2.5h-1.6V21h-2.4v-2.5H9.2V21H6.8v-5.2C4.7 14.6 3.5 12.8 3.5 10c0-4.6 3.3-8 8.5-8zM6.3 9.2c0 2.6 1 3.6 2.4 3.6s2-.8 2-2zm11.4 0l-4.4 1.6c0 1.2.6 2 2 2s2.4-1 2.4-3.6zM12 13l-1.3 2.8h2.6z',
  crown: 'M1.5 7l5.5 4.5L12 3l5 8.5L22.5 7l-2 11h-17zM3.7 19.3h16.6v2.2H3.7z',
  shield:
    'M12 1.5c3 2 6 2.5 9 2.5 0 9-2 14.5-9 18.5C5 18.5 3 13 3 4c3 0 6-.5 9-2.5zm-1.2 4.5v3.5H7v2.4h3.8v6h2.4v-6H17V9.5h-3.8V6z',
  sword:
    'M22.5 1.5l-.8 4.8-10.2 9.4 2.3 2.3-1.6 1.6-3-2.6-3.3 3.3a1.9 1.9 0 1 1-2.2-2.2L7 14.8l-2.6-3L6 10.2l2.3 2.3 9.4-10.2z',
  dagger: 'M12 23.5L9.2 18V9.5H5.5v-2.3h5.2V4.3a2 2 0 1 1 2.6 0v2.9h5.2v2.3h-3.7V18z',
  lake: 'M12 1c3.5 4.5 5.2 7 5.2 9.3a5.2 5.2 0 0 1-10.4 0C6.8 8 8.5 5.5 12 1zM2 17.5c3.3-2.5 3.4 1.3 6.7 0s3.3-1.3 6.6 0 3.4-2.5 6.7 0v3c-3.3-2.5-3.4 1.3-6.7 0s-3.3-1.3-6.6 0-3.4-2.5-6.7 0z',
  yes: 'M2.5 13l3-3 4 4 9-9.5 3 3-12 12.5z',
  no: 'M6 3l6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6z',
  swap: 'M15 1.5l7 5.5-7 5.5V9H4V5h11zM9 11.5V15h11v4H9v3.5L2 17z',
  stay: 'M4 6h16v4H4zm0 8h16v4H4z',
  hat: 'M15.5 1c-1.5 4 .5 10 3 16 2.5.6 4 1.4 4 2.3 0 3.6-21 3.6-21 0 0-.9 1.5-1.7 4-2.3C8 11 9.5 4 15.5 1zM12 10l-1 2.5-2.5 1 2.5 1 1 2.5 1-2.5 2.5-1-2.5-1z',
  knot: 'M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3zm0 8.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
} as const;

export type GlyphName = keyof typeof GLYPHS;

/** Decorative: the parent element has the label. */
export function Glyph({ name }: { name: GlyphName }): ReactNode {
  return (
    <svg className="av-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} fillRule="evenodd" />
    </svg>
  );
}
