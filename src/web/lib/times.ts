import { currentLocale, t } from '../../i18n/translate.ts';

/** As a stopwatch shows it: 1:05. */
export function stopwatch(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function dateOf(time: number): string {
  return new Date(time).toLocaleDateString(currentLocale(), { dateStyle: 'medium' });
}

/** "5 minutes ago", or the date once a week has passed. */
export function ago(time: number): string {
  const ms = Date.now() - time;
  if (ms >= 7 * UNITS[0][1]) return dateOf(time);
  const found = UNITS.find(([, length]) => ms >= length);
  return found
    ? new Intl.RelativeTimeFormat(currentLocale()).format(-Math.floor(ms / found[1]), found[0])
    : t('time.justNow');
}
