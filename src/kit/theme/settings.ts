import { useLayoutEffect } from 'react';
import { isRecord } from '../../engine/json.ts';
import { useMediaQuery } from './media.ts';
import { stored, useStored } from './stored.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'off'] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  /** How quickly things move. */
  speed: (typeof SPEEDS)[number];
  sound: boolean;
  music: boolean;
  /** Whether battles and reveals open over the board, or only go to the log. */
  popups: boolean;
}

const MOTION: Record<Settings['speed'], number> = { slow: 1.6, normal: 1, fast: 0.5, off: 0 };

const settings = stored<Settings>('settings', (found) => {
  const saved = isRecord(found) ? found : {};
  return {
    theme: THEMES.find((theme) => theme === saved.theme) ?? 'system',
    speed: SPEEDS.find((speed) => speed === saved.speed) ?? 'normal',
    sound: saved.sound !== false,
    music: saved.music === true,
    popups: saved.popups !== false,
  };
});

export const getSettings: () => Settings = settings.get;

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
}

export function useSettings(): Settings {
  return useStored(settings);
}

/** What to multiply durations by. It is 0 when animation is off, or the system asks for reduced motion. */
export function useMotion(): number {
  const reduced = useMediaQuery('(prefers-reduced-motion: reduce)');
  const { speed } = useSettings();
  return reduced ? 0 : MOTION[speed];
}

/** Hands the theme and the speed to CSS. The page calls it once. */
export function useAppearance(): void {
  const { theme } = useSettings();
  const motion = useMotion();
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.dataset.motion = motion === 0 ? 'off' : 'on';
    root.style.setProperty('--motion', String(motion));
  }, [theme, motion]);
}
