import type { SeatStyle } from 'turnhall/kit';

/** A colour and an emblem for each seat: star, tower, moon, leaf, lozenge, cross, key, bell, chevrons and horn. */
export const SEAT_STYLES: readonly SeatStyle[] = [
  { colour: '#2f5fa8', emblem: 'M12 1l2.9 7.4 7.9.5-6.1 5 2 7.7L12 17.3l-6.7 4.3 2-7.7-6.1-5 7.9-.5z' },
  { colour: '#a3401f', emblem: 'M5 2h3.2v2.5h2.2V2h3.2v2.5h2.2V2H19v6l-2 2v9l2 3h-5v-5a2 2 0 0 0-4 0v5H5l2-3v-9L5 8z' },
  { colour: '#6b3f9e', emblem: 'M14 2a10 10 0 1 0 8 13.5A8.2 8.2 0 0 1 14 2z' },
  { colour: '#2f7340', emblem: 'M21 3C9 3 3.5 8 5 16.5L14 9l-11 12 1.5 1 3-3.2C16 21 21 14 21 3z' },
  { colour: '#8a6410', emblem: 'M12 1l9 11-9 11-9-11zm0 6.5L8.3 12l3.7 4.5 3.7-4.5z' },
  { colour: '#166f78', emblem: 'M8 2h8l-2.5 8.5L22 8v8l-8.5-2.5L16 22H8l2.5-8.5L2 16V8l8.5 2.5z' },
  {
    colour: '#a32d66',
    emblem:
      'M12 1a5.5 5.5 0 0 1 1.6 10.8V16H18v2.5h-4.4v1.5H18v2.5h-7.6V11.8A5.5 5.5 0 0 1 12 1zm0 3.2a2.3 2.3 0 0 0 0 4.6 2.3 2.3 0 0 0 0-4.6z',
  },
  {
    colour: '#4f5b6b',
    emblem:
      'M12 1.5a2 2 0 0 1 2 2c5 1.5 3 10 7 13.5v1.5H3V17c4-3.5 2-12 7-13.5a2 2 0 0 1 2-2zM9.3 20h5.4a2.7 2.7 0 0 1-5.4 0z',
  },
  { colour: '#5f6b16', emblem: 'M12 2l9 7v5l-9-7-9 7V9zm0 8.5l9 7v5l-9-7-9 7v-5z' },
  { colour: '#6e4630', emblem: 'M22 4v12l-3-2.5C14 20 4 19 2 8l2-.5C7 13 13 12 17 7z' },
];
