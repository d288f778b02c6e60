import type { SeatStyle } from 'turnhall/kit';
import type { Faction } from '../../types/index.ts';

/** A stooping hawk, a horned mask, a crown, a ringed world, a drop of water and a watching eye. */
export const FACTION_STYLES: Record<Faction, SeatStyle> = {
  atreides: {
    colour: '#2c6e3c',
    emblem:
      'M12 3l2.4 1.2L16.2 6l-2.6.2v2.4L23 4.5l-1.6 4.7-3.6 1.4 2.8.4-2 3-4.4.4 2.4 5.4-3-1L12 22l-1.6-3.2-3 1 2.4-5.4-4.4-.4-2-3 2.8-.4-3.6-1.4L1 4.5l9.4 4.1V4.8z',
  },
  harkonnen: {
    colour: '#35303d',
    emblem:
      'M3.5 2c.3 3 1.8 4.8 4.5 5.3h8c2.7-.5 4.2-2.3 4.5-5.3 2.5 4 1.6 8-2.7 9.4l-1.6 5.4-1.7 5.2h-5l-1.7-5.2-1.6-5.4C1.9 10 1 6 3.5 2zM8 11.2l.8 2.6 2.4.4zM16 11.2l-3.2 3 2.4-.4zM10.5 18.2v1.4h3v-1.4z',
  },
  emperor: {
    colour: '#b0262c',
    emblem: 'M12 2l4 9 6.5-5-2.7 11H4.2L1.5 6 8 11zM12 10.5l-1.8 2.3L12 15l1.8-2.2zM4.4 18.6h15.2v2.6H4.4z',
  },
  guild: {
    colour: '#b4540b',
    emblem:
      'M5.2 13.6A7 7 0 0 1 17 7.1c-1.8 2.3-7.4 5.6-11.8 6.5zM19 11.6a7 7 0 0 1-10.9 6.2c4-1.3 8-3.6 10.9-6.2zM1 17.5c-.3-1.2.9-2.7 2.5-3.9-1.2 1.9.4 2 2.6 1.4 4.2-1.2 9.4-4.2 12.2-6.9 1.5-1.5 1.7-2.6-.7-2.2 2.4-1.1 4.7-1.3 5.2-.1 1.5 3.7-20.6 16-21.8 11.7z',
  },
  fremen: {
    colour: '#0d6c88',
    emblem:
      'M12 1.5c2.5 4.5 7.5 8.6 7.5 13.5a7.5 7.5 0 0 1-15 0c0-4.9 5-9 7.5-13.5zM13 9.5c1.3 4-.3 7.5-4.8 8.3 4.8 3.4 11-2.2 4.8-8.3z',
  },
  'bene-gesserit': {
    colour: '#62409e',
    emblem:
      'M1 13c6-8.5 16-8.5 22 0-6 8.5-16 8.5-22 0zM12 8.6a4.4 4.4 0 0 0 0 8.8 4.4 4.4 0 0 0 0-8.8zM12 10.8a2.2 2.2 0 0 1 0 4.4 2.2 2.2 0 0 1 0-4.4zM12 1l1.3 4.3h-2.6zM4.6 3.2l3 3.1-2.2 1.2zM19.4 3.2l-.8 4.3-2.2-1.2z',
  },
};
