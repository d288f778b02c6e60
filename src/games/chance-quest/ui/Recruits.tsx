import type { ReactNode } from 'react';
import { TERRITORIES_PER_RECRUIT } from '../rules/numbers.ts';
import type { Recruits } from '../rules/types.ts';
import { t } from './text.ts';

function Term({ value, note }: { value: number | string; note: string }): ReactNode {
  return (
    <span>
      <b>{value}</b> <small>{note}</small>
    </span>
  );
}

export function RecruitSum({ recruits }: { recruits: Recruits }): ReactNode {
  const { territories, forts, atBase } = recruits;
  return (
    <p className="cq-sum">
      <Term value={1} note={t('sum.always')} /> +{' '}
      <Term
        value={Math.floor(territories / TERRITORIES_PER_RECRUIT)}
        note={t('sum.land', { land: territories, divisor: TERRITORIES_PER_RECRUIT })}
      />{' '}
      + <Term value={forts.length} note={t('sum.forts', { forts: forts.length })} /> ={' '}
      <Term value={atBase} note={t('sum.atBase')} />
      {forts.length > 0 && <Term value="+1" note={t('sum.eachFort')} />}
    </p>
  );
}
