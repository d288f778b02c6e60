import type { SoundName } from 'turnhall/kit';
import type { CatanEvent } from '../../rules/state/events.ts';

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

export const soundOf = ({ type }: CatanEvent): SoundName | undefined => SOUNDS[type];
