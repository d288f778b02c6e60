import type { SoundName } from 'turnhall/kit';
import type { Event } from '../../types.ts';

/** How long the board dwells on an event, and what is heard. */
interface Beat {
  ms: number;
  sound?: SoundName;
}

const BEATS: Partial<Record<Event['type'], Beat>> = {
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

export function beatOf(event: Event): Beat | undefined {
  if (event.type !== 'paid') return BEATS[event.type];
  return event.reason === 'collection' || event.reason === 'bribe' ? { ms: 800, sound: 'coin' } : undefined;
}
