import type { ReactNode } from 'react';

const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  back: 'M15 5l-7 7l7 7',
  next: 'M9 5l7 7l-7 7',
  up: 'M5 15l7-7l7 7',
  down: 'M5 9l7 7l7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  home: 'M4 11l8-7l8 7M6 9.5V20h4.5v-5.5h3V20H18V9.5',
  help: `${RING}M9.4 9.5a2.7 2.7 0 1 1 3.9 2.4c-.8.5-1.3 1-1.3 1.9M12 16.8v.2`,
  clock: `${RING}M12 7.5V12l3 2`,
  chat: 'M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1M8 9h8M8 12.3h5',
  send: 'M5 12L3.5 4.5L21 12L3.5 19.5L5 12h7',
  eye: 'M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5S5 16.5 2.5 12M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6',
  person: 'M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8M4.5 20c.8-3.4 3.7-5 7.5-5s6.7 1.6 7.5 5',
  bot: 'M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12v3M21.5 12v3',
  phone: 'M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11 17.8h2',
  laptop: 'M5 16V6.5a1 1 0 0 1 1-1h12a1 1 0 0 1 1 1V16zM2.5 19h19',
  offline:
    'M3 9.5a13.5 13.5 0 0 1 3.5-2.3M11 6a13.5 13.5 0 0 1 10 3.5M6.5 13.2a8.5 8.5 0 0 1 4-2.1M16 12.1l1.5 1.1M9.7 16.3a3.8 3.8 0 0 1 4.6 0M12 19.4v.2M4 4l16 16',
  covered: 'M3 9.5c2.3 3.4 5.4 5 9 5s6.7-1.6 9-5M12 14.5V18M6.8 13.2L5 16M17.2 13.2L19 16',
  away: 'M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.4v.2M12 11.9v.2M15.5 15.4v.2',
  crown: 'M5 18L3.5 8l5 3.5L12 5l3.5 6.5l5-3.5L19 18z',
  link: 'M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1',
  book: 'M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5c2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13',
  play: 'M8 5l11 7l-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  skip: 'M6 6l8 6l-8 6zM18 6v12',
  rewind: 'M18 6l-8 6l8 6zM6 6v12',
  history: 'M4 5v5h5M4.5 10A8 8 0 1 1 5 16M12 8v4.3l3 1.7',
  chart: 'M4 4v16h16M7.5 15l3.5-5l3.5 3l5-7',
  fork: 'M12 21v-7L6 7M12 14l6-7M5.5 11V6.5H10M18.5 11V6.5H14',
  bulb: 'M9 16c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7zM10 20h4',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  again: 'M20 5v5h-5M19.5 10A8 8 0 1 0 19 16',
  sliders: 'M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5',
  sound: 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11',
  muted: 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  tv: 'M4 5h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1M8 20.5h8',
  download: 'M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 19.5h14',
} as const;

export type IconName = keyof typeof ICONS;

/** Hidden from screen readers, so its parent needs a label. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="th-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
