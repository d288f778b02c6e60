import { useLayoutEffect } from 'react';

/** Plain CSS colours. `ink` and `accent` need 4.5:1 contrast on `surface`, as does `onBar` on `bar`. */
interface Palette {
  /** Panels, the dock, the log and dialogs. */
  surface: string;
  ink: string;
  /** Primary buttons, whose text is in `surface`. */
  accent: string;
  bar: string;
  onBar: string;
}

/** What a game's bar, panels and log are made of. */
export interface Material {
  light: Palette;
  dark: Palette;
  /** Faint grain over `surface`, as a CSS `background-image`. */
  texture?: string;
  /** The same over `bar`. */
  barTexture?: string;
}

function tokensOf({ light, dark, texture = 'none', barTexture = texture }: Material): Record<string, string> {
  const themed = (colour: (palette: Palette) => string): string => `light-dark(${colour(light)}, ${colour(dark)})`;
  const tint = (colour: keyof Palette, percent: number): string =>
    themed((palette) => `color-mix(in srgb, ${palette[colour]} ${percent}%, ${palette.surface})`);
  return {
    '--surface': themed(({ surface }) => surface),
    '--sunk': tint('ink', 7),
    '--line': tint('ink', 18),
    '--line-strong': tint('ink', 55),
    '--ink': themed(({ ink }) => ink),
    '--ink-soft': tint('ink', 80),
    '--accent': themed(({ accent }) => accent),
    '--on-accent': themed(({ surface }) => surface),
    '--accent-wash': tint('accent', 14),
    '--bar': themed(({ bar }) => bar),
    '--on-bar': themed(({ onBar }) => onBar),
    '--texture': texture,
    '--bar-texture': barTexture,
  };
}

/** Sets the tokens on the root, so that dialogs outside the table take the material too. */
export function useMaterial(material: Material | undefined): void {
  useLayoutEffect(() => {
    if (!material) return;
    const { style } = document.documentElement;
    const tokens = Object.entries(tokensOf(material));
    for (const [name, value] of tokens) style.setProperty(name, value);
    return () => {
      for (const [name] of tokens) style.removeProperty(name);
    };
  }, [material]);
}
