import { BG, type Location } from '../../data/index.ts';
import type { Event, Faction, Troops } from '../../types/index.ts';

/** Forces or spice on their way. An end is a location, or an anchor off the map. */
export interface Trip {
  cargo: { faction: Faction; troops: Troops } | { spice: number };
  from: Location | string[];
  to: Location | string[];
}

export const ORBIT = 'treachery-orbit';

/** Where no panel shows a faction's pile, things come from the sky above the map, and leave for it. */
const pile = (name: 'reserves' | 'tanks' | 'spice', faction: Faction): string[] => [`${name}:${faction}`, ORBIT];

/** What travels to, from or across the map in an event. */
export function tripsOf(event: Event): Trip[] {
  const fromReserves = (faction: Faction, troops: Troops, to: Location): Trip => ({
    cargo: { faction, troops },
    from: pile('reserves', faction),
    to,
  });
  switch (event.type) {
    case 'placed':
      return event.groups.map((group) => fromReserves(event.faction, group, group.at));
    case 'shipped':
      return [fromReserves(event.faction, event.troops, event.to)];
    case 'accompanied':
      return [fromReserves(BG, { ordinary: 1, elite: 0 }, event.to)];
    case 'moved': {
      const { faction, to } = event;
      return event.from.map((troops) => ({
        cargo: { faction, troops },
        from: troops.at,
        to: to ?? pile('reserves', faction),
      }));
    }
    case 'forcesLost': {
      const { faction, group } = event;
      return [{ cargo: { faction, troops: group }, from: group.at, to: pile('tanks', faction) }];
    }
    case 'spiceBlow':
      return event.inStorm ? [] : [{ cargo: { spice: event.amount }, from: ['spice-deck', ORBIT], to: event.at }];
    case 'paid':
      return event.at && event.to !== 'bank'
        ? [{ cargo: { spice: event.amount }, from: event.at, to: [`my-spice:${event.to}`, ...pile('spice', event.to)] }]
        : [];
    default:
      return [];
  }
}
