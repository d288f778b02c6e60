const [SECOND, MINUTE, HOUR, DAY] = [1_000, 60_000, 3_600_000, 86_400_000];

/** "2 d 4 h", "3 h 5 min" or "4:07". */
export function timeLeftText(ms: number): string {
  const left = Math.max(0, Math.ceil(ms / SECOND) * SECOND);
  const count = (unit: number, within = Number.POSITIVE_INFINITY): number => Math.floor((left % within) / unit);
  if (left >= DAY) return `${count(DAY)} d ${count(HOUR, DAY)} h`;
  if (left >= HOUR) return `${count(HOUR)} h ${count(MINUTE, HOUR)} min`;
  return `${count(MINUTE)}:${String(count(SECOND, MINUTE)).padStart(2, '0')}`;
}
