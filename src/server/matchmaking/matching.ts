// Who in one game's queue plays whom. Nothing here knows the database.

/** The widest gap in rating that somebody accepts on joining, and how fast it grows. */
const INITIAL_RATING_GAP = 150;
const RATING_GAP_PER_SECOND = 15;

/** Once somebody takes the offer of bots, the others have this long to come along. */
export const BOTS_GRACE_MS = 10_000;

export interface QueuedPlayer {
  person: { id: string };
  /** Those whom they have muted. */
  muted: ReadonlySet<string>;
  rating: number;
  since: number;
  /** When they took the offer of bots. */
  botsSince: number | null;
}

const allowedGap = ({ since }: QueuedPlayer, now: number): number =>
  INITIAL_RATING_GAP + (RATING_GAP_PER_SECOND * (now - since)) / 1000;

const mayJoin = (group: readonly QueuedPlayer[], other: QueuedPlayer): boolean =>
  group.every(({ person, muted }) => !muted.has(other.person.id) && !other.muted.has(person.id));

function suitEachOther(group: readonly QueuedPlayer[], now: number): boolean {
  const ratings = group.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  return group.every((player) => Math.max(player.rating - lowest, highest - player.rating) <= allowedGap(player, now));
}

/** When those who took the offer of bots go without the rest. */
export function botsStartAt(players: readonly QueuedPlayer[]): number | null {
  const times = players.flatMap(({ botsSince }) => botsSince ?? []);
  return times.length > 0 ? Math.min(...times) + BOTS_GRACE_MS : null;
}

/**
 * The groups that can start now. Whoever has waited longest is served first, with those nearest in rating. A group
 * smaller than `seats` is to be filled up with bots.
 */
export function formGroups<One extends QueuedPlayer>(players: readonly One[], seats: number, now: number): One[][] {
  const left = new Set(players.toSorted((a, b) => a.since - b.since));
  const groups: One[][] = [];
  for (const first of left) {
    const gap = ({ rating }: One): number => Math.abs(rating - first.rating);
    const group = [first];
    const nearest = [...left].filter((other) => other !== first).sort((a, b) => gap(a) - gap(b));
    for (const other of nearest) {
      if (group.length === seats) break;
      if (mayJoin(group, other) && suitEachOther([...group, other], now)) group.push(other);
    }
    if (group.length < seats) continue;
    groups.push(group);
    for (const member of group) left.delete(member);
  }

  const willing = [...left].filter(({ botsSince }) => botsSince !== null);
  const startsAt = botsStartAt(willing);
  if (startsAt !== null && (willing.length === left.size || now >= startsAt)) {
    const withBots: One[][] = [];
    for (const player of willing) {
      const group = withBots.find((group) => group.length < seats && mayJoin(group, player));
      if (group) group.push(player);
      else withBots.push([player]);
    }
    groups.push(...withBots);
  }
  return groups;
}
