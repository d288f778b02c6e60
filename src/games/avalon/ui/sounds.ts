import { useEffect, useRef } from 'react';
import { type EventQueue, playSound, type SoundName } from 'turnhall/kit';
import type { Event } from '../rules/types.ts';
import { suspenseOf } from './Reveal.tsx';

/** Sounds follow public events alone, so that a phone cannot be overheard. */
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
    // A reveal sounds at its verdict instead, and a jump through the match is silent.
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
