import type { CatanEvent } from '../rules/state/events.ts';

/** How well an event explains a turn of the match. Rolls, offers and the start of a turn explain nothing. */
export function importance(event: CatanEvent): number {
  switch (event.type) {
    case 'won':
      return 5;
    case 'awardMoved':
      return 4;
    case 'built':
      return event.piece === 'road' ? 1 : 3;
    case 'monopolised':
      return event.taken.some((count) => count > 0) ? 3 : 0;
    case 'boughtDevCard':
      return event.card === 'victoryPoint' ? 3 : 1;
    case 'discarded':
    case 'robberMoved':
    case 'traded':
    case 'tookPlenty':
      return 2;
    case 'robbed':
    case 'playedDevCard':
      return 1.5;
    case 'produced':
      return event.gains.length > 0 ? 1 : 0;
    case 'tradedWithBank':
      return 0.5;
    default:
      return 0;
  }
}
