import type { SeatStyle } from 'turnhall/kit';
import type { CardClass } from '../rules/cards.ts';
import archer from './art/archer.svg';
import mage from './art/mage.svg';
import rogue from './art/rogue.svg';
import sorcerer from './art/sorcerer.svg';
import templar from './art/templar.svg';

interface ClassStyle {
  portrait: string;
  /** Dark enough for white text. */
  colour: string;
  /** The same hue, for lines on the dark board. */
  lightColour: string;
  /** SVG path data on a 24 by 24 grid. */
  glyph: string;
}

export const CLASS_STYLES: Record<CardClass, ClassStyle> = {
  mage: {
    portrait: mage,
    colour: '#4d2f9e',
    lightColour: '#c0a6ff',
    glyph: 'M6 15l4-10 5-3 4 4-4 .5 2 8.5zM1 19q11-5 22 0-11 4-22 0z',
  },
  archer: {
    portrait: archer,
    colour: '#1c6a3c',
    lightColour: '#8fdc94',
    glyph: 'M22 2l-2.5 10-2.6-2.8-7.4 7.4V19L6 22.5V18H1.5L5 14.5h2.4l7.4-7.4L12 4.5z',
  },
  sorcerer: {
    portrait: sorcerer,
    colour: '#0f5c86',
    lightColour: '#7fd6f5',
    glyph: 'M16 1L4 14h6.5L8 23 20 9.5h-6.5z',
  },
  templar: {
    portrait: templar,
    colour: '#8a5a0a',
    lightColour: '#ffd470',
    glyph: 'M12 2l9 3q0 12-9 18Q3 17 3 5zM10.7 6v3.5H7V12h3.7v6h2.6v-6H17V9.5h-3.7V6z',
  },
  rogue: {
    portrait: rogue,
    colour: '#9c1f32',
    lightColour: '#ff9a94',
    glyph:
      'M0 7q6-2 12 1 6-3 12-1 0 11-6.5 11-3.5 0-5.5-3.5Q10 18 6.5 18 0 18 0 7zM3.5 10q1 5 6.5 3.5Q8 9.5 3.5 10zM20.5 10q-4.5-.5-6.5 3.5 5.5 1.5 6.5-3.5z',
  },
};

/** The sun and the moon. */
export const SEAT_STYLES: SeatStyle[] = [
  {
    colour: '#b8480f',
    emblem:
      'M12 1l2.5 5 5.3-1.8L18 9.5l5 2.5-5 2.5 1.8 5.3-5.3-1.8-2.5 5-2.5-5-5.3 1.8L6 14.5 1 12l5-2.5-1.8-5.3L9.5 6z',
  },
  { colour: '#0b7480', emblem: 'M13 2a10 10 0 1 0 9 13.5A8.5 8.5 0 0 1 13 2z' },
];
