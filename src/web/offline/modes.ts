/** The ways to play without the server running the game. Each has a page at `/device/MODE`. */
export const MODES = ['bots', 'pass', 'host'] as const;
export type Mode = (typeof MODES)[number];
