import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../../kit/classes.ts';
import type { RatingMovement } from '../../protocol/ratings.ts';
import './rating.css';

export function Rating({ value, provisional }: { value: number; provisional: boolean }): ReactNode {
  return (
    <span className="rating">
      {value}
      {provisional && (
        <>
          <span className="rating-provisional" aria-hidden>
            ?
          </span>
          <span className="th-unseen"> {t('rating.provisional')}</span>
        </>
      )}
    </span>
  );
}

export function RatingMove({ before, after, provisional }: RatingMovement): ReactNode {
  const gain = after - before;
  const sign = gain > 0 ? '+' : gain < 0 ? '−' : '±';
  return (
    <span className="rating-move">
      <Rating value={after} provisional={provisional} />{' '}
      <b className={classes(gain > 0 && 'is-up', gain < 0 && 'is-down')}>
        {sign}
        {Math.abs(gain)}
      </b>
    </span>
  );
}
