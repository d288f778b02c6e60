import type { Material } from 'turnhall/kit';

/** Glossy enamel, like the cards: pale blue panels and a crimson bar. */
export const MATERIAL: Material = {
  light: { surface: '#e9eef7', ink: '#14203c', accent: '#7d1c2c', bar: '#63182a', onBar: '#fbeec4' },
  dark: { surface: '#151f3a', ink: '#f1ecdc', accent: '#ecd08a', bar: '#45101d', onBar: '#fbeec4' },
  texture: 'linear-gradient(118deg, #ffffff14, #ffffff05 34%, #0000 34.2%)',
  barTexture: 'linear-gradient(#ffffff24, #ffffff0a 48%, #0000 50%, #0002)',
};
