import { useEffect } from 'react';
import { type EventQueue, playSound, type SoundName } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { DuelEvent } from '../rules/types.ts';

/** The share of a skirmish's time that passes before its cards strike. */
const STRIKE_AT = 0.4;

export function soundOf(event: DuelEvent, seat: Seat | null): SoundName | null {
  if (event.type === 'committed') return 'seal';
  if (event.type === 'skirmish') return 'card';
  if (event.type === 'battleWon') return event.winner === seat ? 'good' : 'coin';
  return null;
}

export function useStrikeSound({ current, ms }: EventQueue<DuelEvent>): void {
  useEffect(() => {
    if (current?.type !== 'skirmish') return;
    const timer = setTimeout(() => playSound('clash'), ms * STRIKE_AT);
    return () => clearTimeout(timer);
  }, [current, ms]);
}
