import { useEffect, useEffectEvent, useRef } from 'react';
import { type EventQueue, playSound, type SoundName, useMotion } from 'turnhall/kit';
import type { CatanEvent } from '../../rules/events.ts';

const SOUNDS: Partial<Record<CatanEvent['type'], SoundName>> = {
  rolled: 'dice',
  built: 'place',
  startingCards: 'card',
  produced: 'card',
  discarded: 'shuffle',
  robberMoved: 'wind',
  robbed: 'hit',
  boughtDevCard: 'card',
  playedDevCard: 'reveal',
  tookPlenty: 'card',
  monopolised: 'shuffle',
  tradedWithBank: 'coin',
  traded: 'coin',
  awardMoved: 'good',
};

/** More new events than one move makes are a jump, which is silent. */
const MOST_IN_A_MOVE = 6;

function soundOf(event: CatanEvent | null | undefined): void {
  const sound = event && SOUNDS[event.type];
  if (sound) playSound(sound);
}

/** Sounds each event as it is animated. With animation off, each move makes one sound. */
export function useSounds(events: readonly CatanEvent[], { current, index }: EventQueue<CatanEvent>): void {
  const still = useMotion() === 0;
  const heard = useRef(events.length);
  const playing = current ? index : -1;
  const soundEvent = useEffectEvent((at: number) => soundOf(events[at]));
  useEffect(() => soundEvent(playing), [playing]);

  useEffect(() => {
    const fresh = events.slice(heard.current);
    heard.current = events.length;
    if (still && fresh.length <= MOST_IN_A_MOVE) soundOf(fresh.find(({ type }) => type in SOUNDS));
  }, [events, still]);
}
