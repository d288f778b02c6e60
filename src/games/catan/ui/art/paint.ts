import type { SeatStyle } from 'turnhall/kit';

export const INK = '#33261a';
export const PAPER = '#fbf2dc';
export const GOLD = '#f2c14e';

/** The paint of a seat's wooden pieces, lit from the upper left. */
export interface Paint extends SeatStyle {
  light: string;
  body: string;
  shade: string;
  /** For an emblem printed on `body`. */
  mark: string;
}

/** In seat order: blue, red, white, orange, green and brown. */
export const PAINTS: readonly Paint[] = [
  {
    colour: '#1f5cb8',
    light: '#78aefc',
    body: '#2c6fdb',
    shade: '#1a4591',
    mark: '#fff',
    emblem: 'M12 2c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z',
  },
  {
    colour: '#b92525',
    light: '#fb8577',
    body: '#d92f2b',
    shade: '#8f1a1a',
    mark: '#fff',
    emblem: 'M12 1l9 11-9 11-9-11z',
  },
  {
    colour: '#626b78',
    light: '#ffffff',
    body: '#f1eee6',
    shade: '#b4b0a6',
    mark: '#3d444f',
    emblem: 'M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z',
  },
  {
    colour: '#b45309',
    light: '#ffc878',
    body: '#fb8c14',
    shade: '#b85a06',
    mark: '#432000',
    emblem: 'M12 1l3 7.5 8 .5-6 5.5 2 8-7-4.5-7 4.5 2-8L1 9l8-.5z',
  },
  { colour: '#0f7350', light: '#6ee7b0', body: '#0fa56c', shade: '#0a6543', mark: '#fff', emblem: 'M12 2l11 19H1z' },
  {
    colour: '#6b4226',
    light: '#b5825c',
    body: '#74462a',
    shade: '#472815',
    mark: '#fff',
    emblem: 'M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z',
  },
];
