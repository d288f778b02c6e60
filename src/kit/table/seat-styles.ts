import type { Seat } from '../../engine/game.ts';
import type { SeatStyle } from '../game-ui.ts';

const COLOURS = ['#b4432f', '#25609f', '#7a4796', '#7d6112', '#2b7039', '#a83a72', '#17707a', '#56504a'];

/** One for each seat of the largest table. */
const EMBLEMS = Object.values({
  star: 'M12 1l3 7.5l8 .5l-6 5.5l2 8l-7-4.5l-7 4.5l2-8L1 9l8-.5z',
  fish: 'M1 12q8-11 16-2l6-5v14l-6-5q-8 9-16-2',
  sail: 'M11 1q9 6 9 15h-9zM9 6v10H3zM2 18h20l-4 5H6z',
  drop: 'M12 1q8 9 8 14a8 8 0 0 1-16 0q0-5 8-14',
  tree: 'M12 1l9 17h-7v5h-4v-5H3z',
  heart: 'M12 22L3 12a5.6 5.6 0 0 1 9-6.5a5.6 5.6 0 0 1 9 6.5z',
  bolt: 'M15 1L4 14h6l-1 9l11-13h-6z',
  crown: 'M4 20L2 6l6 5l4-8l4 8l6-5l-2 14z',
  moon: 'M21 15A10 10 0 1 1 9 3a9 9 0 0 0 12 12',
  diamond: 'M12 1l9 11l-9 11l-9-11z',
  cross: 'M9 2h6v7h7v6h-7v7H9v-7H2V9h7z',
  square: 'M4 4h16v16H4z',
  hourglass: 'M4 2h16l-6 10l6 10H4l6-10z',
  flag: 'M5 2h16l-4 5.5l4 5.5H8v10H5z',
  tower: 'M5 3h3v3h2.5V3h3v3H16V3h3v7l-2 2v10H7V12l-2-2z',
  disc: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18',
});

export function defaultSeatStyle(seat: Seat): SeatStyle {
  return { colour: COLOURS[seat % COLOURS.length], emblem: EMBLEMS[seat % EMBLEMS.length] };
}
