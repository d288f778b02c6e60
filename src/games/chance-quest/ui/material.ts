import type { Material } from 'turnhall/kit';

/** The ruled paper of a campaign ledger, in a green leather binding. */
export const MATERIAL: Material = {
  light: { surface: '#efe7cb', ink: '#2e2416', accent: '#7c2f1e', bar: '#33422c', onBar: '#f4ecd2' },
  dark: { surface: '#25241a', ink: '#f0e7cc', accent: '#e5b27a', bar: '#1d2819', onBar: '#f4ecd2' },
  texture:
    'repeating-linear-gradient(#7a4f260d 0 1px, #0000 0 4px), repeating-linear-gradient(90deg, #7a4f260d 0 1px, #0000 0 28px)',
  barTexture: 'repeating-linear-gradient(70deg, #0000001a 0 1px, #0000 0 3px), linear-gradient(#fff1, #0002)',
};
