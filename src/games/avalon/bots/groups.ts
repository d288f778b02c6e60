import type { Seat } from 'turnhall/sdk';
import { allSeats } from '../rules/roles.ts';

/** A set of seats, one bit each: a decision compares up to 252 teams with 210 placements of evil. */
export type Group = number;

export function groupOf(seats: readonly Seat[]): Group {
  let group = 0;
  for (const seat of seats) group |= 1 << seat;
  return group;
}

export function has(group: Group, seat: Seat): boolean {
  return (group & (1 << seat)) !== 0;
}

export function sizeOf(group: Group): number {
  let size = 0;
  for (let rest = group; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function membersOf(group: Group): Seat[] {
  return allSeats(32 - Math.clz32(group)).filter((seat) => has(group, seat));
}

/** Every group of one size at a table. */
export function groupsOf(seats: number, size: number): Group[] {
  const groups: Group[] = [];
  for (let group = 0; group < 1 << seats; group++) {
    if (sizeOf(group) === size) groups.push(group);
  }
  return groups;
}
