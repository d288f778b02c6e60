const [SECOND, MINUTE, HOUR, DAY] = [1_000, 60_000, 3_600_000, 86_400_000];

/** "6 d", "47 h" or "4:07": short enough for a player's panel on a phone. */
export function timeLeftText(ms: number): string {
  const left = Math.max(0, Math.ceil(ms / SECOND) * SECOND);
  if (left >= 3 * DAY) return `${Math.floor(left / DAY)} d`;
  if (left >= 2 * HOUR) return `${Math.floor(left / HOUR)} h`;
  return `${Math.floor(left / MINUTE)}:${String((left % MINUTE) / SECOND).padStart(2, '0')}`;
}
