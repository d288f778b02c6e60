import { useEffect, useRef } from 'react';
import { type EventQueue, playSound, type SoundName, type Tune } from 'turnhall/kit';
import type { Event } from '../rules/types.ts';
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

/** Only public events make sounds, so that a neighbour learns nothing by listening. */
function soundOf(event: Event | undefined): SoundName | null {
  switch (event?.type) {
    case 'proposed':
    case 'excaliburGiven':
      return 'place';
    case 'voted':
      return 'tap';
    case 'cardPlayed':
      return 'card';
    case 'votesShown':
      return event.approved ? 'seal' : 'hit';
    case 'questEnded':
      return event.succeeded ? 'good' : 'bad';
    case 'named':
      return 'clash';
    default:
      return null;
  }
}

export function useEventSounds(events: readonly Event[], { current, index, ms }: EventQueue<Event>): void {
  const heard = useRef(events.length);
  useEffect(() => {
    const fresh = events.slice(heard.current);
    heard.current = events.length;
    // A reveal plays its sound with its verdict instead, and a jump through the match is silent.
    const sound = !current && fresh.length <= 5 ? fresh.map(soundOf).findLast(Boolean) : null;
    if (sound) playSound(sound);
  }, [events, current]);

  const verdict = current && soundOf(current);
  const wait = current ? ms * suspenseOf(current) : 0;
  useEffect(() => {
    if (!verdict || index < 0) return;
    playSound('reveal');
    const timer = setTimeout(() => playSound(verdict), wait);
    return () => clearTimeout(timer);
  }, [verdict, wait, index]);
}
