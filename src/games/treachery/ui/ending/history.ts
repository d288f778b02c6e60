import type { Event, Faction } from '../../types/index.ts';

export interface TurnEnd {
  turn: number;
  /** In the order of `STRONGHOLDS`. */
  holders: (Faction | null)[];
}

export function strongholdsByTurn(events: readonly Event[]): TurnEnd[] {
  return events.flatMap((event) =>
    event.type === 'phase' && event.holders ? [{ turn: event.turn, holders: event.holders }] : [],
  );
}

export interface Tally {
  won: number;
  lost: number;
  forcesLost: number;
  collected: number;
}

export function tallyOf(events: readonly Event[], faction: Faction): Tally {
  const tally = { won: 0, lost: 0, forcesLost: 0, collected: 0 };
  for (const event of events) {
    if (event.type === 'battleResolved' && event.report.sides.some((side) => side.faction === faction))
      tally[event.report.winner === faction ? 'won' : 'lost']++;
    if (event.type === 'forcesLost' && event.faction === faction)
      tally.forcesLost += event.group.ordinary + event.group.elite;
    if (event.type === 'paid' && event.to === faction && event.reason === 'collection') tally.collected += event.amount;
  }
  return tally;
}
