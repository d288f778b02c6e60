import type { Material } from 'turnhall/kit';

function ripples(colour: string): string {
  const paths = 'M0 9q20-9 45 0t45 0 45-3 45 3M0 27q30 7 55-1t60 1 65 0M0 44q25-7 50 1t70-2 60 1';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="180" height="54"><path d="${paths}" fill="none" stroke="${colour}"/></svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** A survey chart rippled by blown sand, under a bar of dark leather. */
export const SAND: Material = {
  light: { surface: '#f3dfb8', ink: '#2e1a0e', accent: '#7d3410', bar: '#47271c', onBar: '#fbeed2' },
  dark: { surface: '#2b1c17', ink: '#f6e6c6', accent: '#f0b264', bar: '#1c100d', onBar: '#fbeed2' },
  texture: ripples('#a8703222'),
  barTexture: ripples('#dfb8771f'),
};
