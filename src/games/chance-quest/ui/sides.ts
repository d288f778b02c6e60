import type { SeatStyle } from 'turnhall/kit';
import type { Owner } from '../rules/types.ts';

export interface SideStyle extends SeatStyle {
  light: string;
  dark: string;
  /** The shield that carries a stack's number. Its shape tells the sides apart without their colours. */
  shield: string;
}

export const SIDE_STYLES: Record<Owner, SideStyle> = {
  0: {
    colour: '#24589e',
    light: '#64a2f2',
    dark: '#142f57',
    shield: 'M0-18a18 18 0 1 0 0 36a18 18 0 0 0 0-36z',
    emblem: 'M1 8q5.5-6 11-1t11-1v5q-5.5 6-11 1T1 13zM1 17q5.5-6 11-1t11-1v4q-5.5 6-11 1T1 21z',
  },
  1: {
    colour: '#ad2f24',
    light: '#e8705a',
    dark: '#5e150f',
    shield: 'M-18-16h36V2q0 12-18 19Q-18 14-18 2z',
    emblem: 'M13 0c1 6 8 9 8 15a9 9 0 0 1-18 0c0-3 2-6 4-8c0 3 1 4 2 5c-1-5 1-9 4-12z',
  },
  neutral: {
    colour: '#625d52',
    light: '#a09a8b',
    dark: '#33302a',
    shield: 'M0-21L21 0L0 21L-21 0z',
    emblem: 'M12 2l10 10l-10 10L2 12z',
  },
};
