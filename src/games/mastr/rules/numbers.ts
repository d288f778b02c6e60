import type { Seat } from 'turnhall/sdk';

export const SEATS: readonly Seat[] = [0, 1];
export const HAND_SIZE = 5;
export const PARTY_SIZE = 3;
export const BATTLE_BONUS = 1;
export const GOAL = 10;

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function isOver(scores: readonly number[]): boolean {
  return scores.some((score) => score >= GOAL);
}
