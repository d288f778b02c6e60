import type { LancelotVariant } from './roles.ts';

export const QUESTS = [1, 2, 3, 4, 5] as const;
export const QUESTS_TO_WIN = 3;
export const REJECTION_LIMIT = 5;

const TABLES: Record<number, { evil: number; teams: number[] }> = {
  5: { evil: 2, teams: [2, 3, 2, 3, 3] },
  6: { evil: 2, teams: [2, 3, 4, 3, 4] },
  7: { evil: 3, teams: [2, 3, 3, 4, 4] },
  8: { evil: 3, teams: [3, 4, 4, 5, 5] },
  9: { evil: 3, teams: [3, 4, 4, 5, 5] },
  10: { evil: 4, teams: [3, 4, 4, 5, 5] },
};

export function evilCount(seats: number): number {
  return TABLES[seats].evil;
}

export function teamSize(seats: number, quest: number): number {
  return TABLES[seats].teams[quest - 1];
}

export function failsNeeded(seats: number, quest: number): number {
  return quest === 4 && seats >= 7 ? 2 : 1;
}

export function scoreOf(quests: readonly { succeeded: boolean }[]): { good: number; evil: number } {
  const good = quests.filter((quest) => quest.succeeded).length;
  return { good, evil: quests.length - good };
}

/** Which loyalty card takes effect as a quest begins, counted from 0. It is negative if none does. */
export function loyaltyCardOf(lancelots: LancelotVariant, quest: number): number {
  if (lancelots === 'open') return quest - 1;
  return lancelots === 'hidden' ? quest - 3 : -1;
}

/** Whether the Lancelots stand on each other's side during a quest. Takes a state or a view. */
export function switchedAt(
  table: { rules: { lancelots: LancelotVariant }; loyalty: readonly (boolean | null)[] },
  quest: number,
): boolean {
  let switched = false;
  for (let card = loyaltyCardOf(table.rules.lancelots, quest); card >= 0; card--) {
    if (table.loyalty[card]) switched = !switched;
  }
  return switched;
}
