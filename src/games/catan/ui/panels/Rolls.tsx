import type { ReactNode } from 'react';
import { total } from '../../rules/components/cards.ts';
import { pips } from '../../rules/components/names.ts';
import { t } from '../text.ts';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const COLUMN = 28;
const FLOOR = 88;
const TALLEST = 70;

/** How often each total came up, against how often it should. */
export function Rolls({ rolls }: { rolls: readonly number[] }): ReactNode {
  const thrown = total(rolls);
  const expected = (sum: number): number => (thrown * pips(sum)) / 36;
  const scale = TALLEST / Math.max(1, expected(7), ...rolls);
  const middle = (sum: number): number => (sum - 1.5) * COLUMN;
  const account = TOTALS.map((sum) => t('rolls.total', { sum, count: rolls[sum], expected: expected(sum) })).join('; ');
  return (
    <figure className="catan-rolls">
      <svg viewBox={`0 0 ${TOTALS.length * COLUMN} 104`} role="img" aria-label={t('rolls.label', { account })}>
        {TOTALS.map((sum) => (
          <rect
            key={sum}
            x={middle(sum) - 10}
            y={FLOOR - rolls[sum] * scale - 1}
            width="20"
            height={rolls[sum] * scale + 1}
            rx="2"
          />
        ))}
        <polyline points={TOTALS.map((sum) => `${middle(sum)},${FLOOR - expected(sum) * scale}`).join(' ')} />
        {TOTALS.map((sum) => (
          <g key={sum}>
            <text className="catan-tally" x={middle(sum)} y={FLOOR - rolls[sum] * scale - 5}>
              {rolls[sum]}
            </text>
            <text x={middle(sum)} y={FLOOR + 13}>
              {sum}
            </text>
          </g>
        ))}
      </svg>
      <figcaption className="th-hint">{t('rolls.caption', { count: thrown })}</figcaption>
    </figure>
  );
}
