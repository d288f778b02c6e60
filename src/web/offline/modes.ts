import type { IconName } from '../../kit/controls/Icon.tsx';

export type Mode = 'bots' | 'pass' | 'host';

/** The ways to play without the server running the game. Each has a page at `/device/MODE`. */
export const MODES: Record<Mode, { icon: IconName; title: string; gist: string }> = {
  bots: { icon: 'offline', title: 'Play offline', gist: 'Against bots, with no connection' },
  pass: { icon: 'phone', title: 'Pass one device', gist: 'Friends take turns on this screen' },
  host: { icon: 'laptop', title: 'Host in your browser', gist: 'The server only passes messages on' },
};
