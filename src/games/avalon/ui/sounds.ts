import { useEffect, useRef } from 'react';
import { type Playing, playSound, type SoundName, type Tune, useMotion } from 'turnhall/kit';
import type { Avalon, Event } from '../rules/types.ts';
import { suspenseOf } from './Reveal.tsx';

/** A slow lute tune in the Dorian mode, quiet enough to talk over. */
export const MUSIC: Tune = {
  beatsPerMinute: 72,
  parts: [
    {
      voice: 'pluck',
      volume: 0.6,
      notes: 'D4 F4 A4 | G4:1.5 F4:0.5 E4 | F4 A4 C5 | B4:2 G4 | A4 D5 C5 | A4:1.5 G4:0.5 F4 | E4 G4 C4 | D4:3 | -:12',
    },
    {
      voice: 'pad',
      volume: 0.5,
      notes: 'D3+A3:3 C3+G3:3 F3+A3:3 G3+B3:3 | D3+A3:3 F3+A3:3 C3+G3:3 D3+A3:3 | F3+A3:3 G3+B3:3 A2+E3:6',
    },
  ],
};

function verdictOf(event: Event): SoundName | null {
  if (event.type === 'votesShown') return event.approved ? 'seal' : 'hit';
  if (event.type === 'questEnded') return event.succeeded ? 'good' : 'bad';
  return event.type === 'named' ? 'clash' : null;
}

/** More new events than this are a jump through the match, which is silent. */
const MOST_IN_A_MOVE = 5;

/** Sounds a reveal's verdict after its suspense, or at once when animation is off. */
export function useVerdictSound(events: readonly Event[], playing: Playing<Avalon> | null): void {
  const still = useMotion() === 0;
  const heard = useRef(events.length);
  useEffect(() => {
    const fresh = events.slice(heard.current);
    heard.current = events.length;
    const sound = still && fresh.length <= MOST_IN_A_MOVE && fresh.map(verdictOf).findLast(Boolean);
    if (sound) playSound(sound);
  }, [events, still]);

  const { event, ms = 0 } = playing ?? {};
  useEffect(() => {
    const verdict = event && verdictOf(event);
    if (!verdict) return;
    const timer = setTimeout(() => playSound(verdict), ms * suspenseOf(event));
    return () => clearTimeout(timer);
  }, [event, ms]);
}
