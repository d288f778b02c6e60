import type { SoundName } from 'turnhall/kit';
import type { Event } from '../../types/index.ts';

/** How long an event's animation lasts, and its sound. */
interface Animation {
  ms: number;
  sound?: SoundName;
}

const ANIMATIONS: Partial<Record<Event['type'], Animation>> = {
  stormMoved: { ms: 1500, sound: 'wind' },
  shieldWallDestroyed: { ms: 1600, sound: 'hit' },
  forcesLost: { ms: 800, sound: 'hit' },
  spiceBlow: { ms: 1300, sound: 'good' },
  worm: { ms: 1700, sound: 'reveal' },
  allied: { ms: 1300, sound: 'seal' },
  allianceLeft: { ms: 1300, sound: 'clash' },
  bid: { ms: 250, sound: 'tap' },
  cardSold: { ms: 1000, sound: 'card' },
  cardPlayed: { ms: 1200, sound: 'card' },
  revived: { ms: 500, sound: 'place' },
  shipped: { ms: 1000, sound: 'place' },
  moved: { ms: 1000, sound: 'march' },
  battle: { ms: 900, sound: 'clash' },
  voice: { ms: 1200, sound: 'reveal' },
  planLocked: { ms: 300, sound: 'seal' },
  traitorCalled: { ms: 1400, sound: 'reveal' },
  battleResolved: { ms: 600, sound: 'clash' },
  answered: { ms: 2500, sound: 'reveal' },
  blocked: { ms: 1800 },
  dealOffered: { ms: 1200, sound: 'tap' },
  dealAccepted: { ms: 1200, sound: 'seal' },
};

export function animationOf(event: Event): Animation | undefined {
  if (event.type !== 'paid') return ANIMATIONS[event.type];
  return event.reason === 'collection' || event.reason === 'bribe' ? { ms: 800, sound: 'coin' } : undefined;
}
