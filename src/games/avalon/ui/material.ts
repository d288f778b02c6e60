import type { Material } from 'turnhall/kit';

/** Vellum, under a band of midnight cloth with a gold lattice. */
export const MATERIAL: Material = {
  light: { surface: '#f3e8cd', ink: '#2a1c14', accent: '#303a78', bar: '#23203f', onBar: '#f6e7bd' },
  dark: { surface: '#1f1a2b', ink: '#f3e9d2', accent: '#e2b654', bar: '#151226', onBar: '#f6e7bd' },
  texture: 'radial-gradient(at 15% 0, #fff1, #0000 60%), radial-gradient(at 100% 100%, #8d642014, #0000 70%)',
  barTexture:
    'repeating-linear-gradient(45deg, #e2b6541a 0 1px, #0000 0 12px), repeating-linear-gradient(-45deg, #e2b6541a 0 1px, #0000 0 12px)',
};
