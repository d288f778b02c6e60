import { t } from '../../i18n/translate.ts';
import { stopwatch } from './times.ts';

const [SECOND, HOUR, DAY] = [1_000, 3_600_000, 86_400_000];

/** "6 d", "47 h" or "4:07": short enough for a player's panel on a phone. */
export function timeLeftText(ms: number): string {
  const left = Math.max(0, Math.ceil(ms / SECOND) * SECOND);
  if (left >= 3 * DAY) return t('time.days', { count: Math.floor(left / DAY) });
  if (left >= 2 * HOUR) return t('time.hours', { count: Math.floor(left / HOUR) });
  return stopwatch(left);
}
