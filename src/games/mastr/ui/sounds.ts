import { useEffect } from 'react';
import { type Playing, playSound } from 'turnhall/kit';
import type { Mastr } from '../rules/types.ts';

/** The share of a skirmish's time that passes before its cards strike. */
const STRIKE_AT = 0.4;

export function useStrikeSound(playing: Playing<Mastr> | null): void {
  const { event, ms = 0 } = playing ?? {};
  useEffect(() => {
    if (event?.type !== 'skirmish') return;
    const timer = setTimeout(() => playSound('clash'), ms * STRIKE_AT);
    return () => clearTimeout(timer);
  }, [event, ms]);
}
