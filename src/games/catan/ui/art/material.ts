import type { Material } from 'turnhall/kit';

/** Sailcloth panels under a bar of painted planks. */
export const MATERIAL: Material = {
  light: { surface: '#f3e8cf', ink: '#2e2114', accent: '#17596e', bar: '#6a4021', onBar: '#fdf1d8' },
  dark: { surface: '#16282f', ink: '#f0e7d2', accent: '#8fd3dd', bar: '#3d2614', onBar: '#f6e7c8' },
  texture: [0, 90]
    .map((angle) => `repeating-linear-gradient(${angle}deg, #8a6a350f 0 1px, transparent 1px 3px)`)
    .join(),
  barTexture: [
    'repeating-linear-gradient(90deg, transparent 0 261px, #0004 261px 263px, #fff2 263px 264px)',
    'repeating-linear-gradient(179.4deg, #0000 0 5px, #00000014 5px 6px, #0000 6px 11px, #ffffff0d 11px 13px)',
    'linear-gradient(#ffffff1a, #00000026)',
  ].join(),
};
