import { STRONGHOLDS, territoryOf } from '../data/index.ts';
import { sizeOf } from '../rules/board.ts';
import type { Event, Location } from '../types/index.ts';

const isStronghold = (at: Location | null): boolean => STRONGHOLDS.some((id) => at && id === territoryOf(at));

/** How well an event explains a swing in the chances. Phases, passes and small change explain none. */
export function importance(event: Event): number {
  switch (event.type) {
    case 'battleResolved':
      return STRONGHOLDS.some((id) => id === event.report.territory) ? 5 : 4;
    case 'allied':
    case 'allianceLeft':
    case 'shieldWallDestroyed':
      return 4;
    case 'forcesLost':
      return Math.min(3.5, 1 + sizeOf(event.group) / 4);
    case 'shipped':
    case 'moved':
      return isStronghold(event.to) ? 3 : 1;
    case 'flipped':
    case 'shipmentStopped':
    case 'cardsTaken':
      return 2;
    case 'revived':
    case 'cardSold':
      return 0.5;
    case 'paid':
      return event.amount >= 8 && event.reason === 'collection' ? 1 : 0;
    default:
      return 0;
  }
}
