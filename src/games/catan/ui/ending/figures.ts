// A match in figures. It is read backwards from the last view, as a staged match has pieces that no event built.
import { toCounts, total } from '../../rules/components/cards.ts';
import { GEOMETRY } from '../../rules/components/geometry.ts';
import { AWARD_POINTS } from '../../rules/scoring/awards.ts';
import type { CatanEvent } from '../../rules/state/events.ts';
import type { View } from '../../rules/state/view-schema.ts';

export interface SeatStory {
  /** Cards from the dice. */
  income: number;
  /** Cards lost to the robber: never produced, stolen, and discarded on a 7. */
  blocked: number;
  stolen: number;
  discarded: number;
  playerTrades: number;
  bankTrades: number;
  /** Points as each turn began, and at the end. Victory point cards count only there, where they are shown. */
  race: number[];
}

export function storyOf(view: View, events: readonly CatanEvent[]): SeatStory[] {
  const { hexes } = GEOMETRY[view.size];
  const points = view.players.map(({ points }) => points.total - (points.victoryCards ?? 0));
  /** For each seat, an entry for every card that a vertex earns, so a city has two. */
  const earners = view.players.map(({ settlements, cities }) => [...settlements, ...cities, ...cities]);
  const seats = view.players.map(
    ({ points }): SeatStory => ({
      income: 0,
      blocked: 0,
      stolen: 0,
      discarded: 0,
      playerTrades: 0,
      bankTrades: 0,
      race: [points.total],
    }),
  );

  for (const event of events.toReversed()) {
    switch (event.type) {
      case 'turnBegan':
        for (const [seat, { race }] of seats.entries()) race.unshift(points[seat]);
        break;
      case 'built':
        if (event.piece === 'road') break;
        points[event.seat]--;
        earners[event.seat].splice(earners[event.seat].indexOf(event.at), 1);
        break;
      case 'awardMoved':
        if (event.to !== null) points[event.to] -= AWARD_POINTS;
        if (event.from !== null) points[event.from] += AWARD_POINTS;
        break;
      case 'produced': {
        for (const { seat, count } of event.gains) seats[seat].income += count;
        const corners = event.blocked === null ? [] : hexes[event.blocked].vertices;
        for (const [seat, own] of earners.entries())
          seats[seat].blocked += own.filter((at) => corners.includes(at)).length;
        break;
      }
      case 'robbed':
        seats[event.victim].stolen++;
        break;
      case 'discarded':
        seats[event.seat].discarded += total(toCounts(event.cards));
        break;
      case 'traded':
        seats[event.seat].playerTrades++;
        seats[event.partner].playerTrades++;
        break;
      case 'tradedWithBank':
        seats[event.seat].bankTrades += total(toCounts(event.take));
    }
  }
  return seats;
}
