import type { ReactNode } from 'react';
import { counted } from 'turnhall/sdk';
import { TERRITORIES_PER_RECRUIT } from '../rules/board.ts';
import type { Recruits } from '../rules/types.ts';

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
      <Term value={1} note="always" /> +{' '}
      <Term
        value={Math.floor(territories / TERRITORIES_PER_RECRUIT)}
        note={`${territories} land ÷ ${TERRITORIES_PER_RECRUIT}`}
      />{' '}
      + <Term value={forts.length} note={counted(forts.length, 'fort')} /> = <Term value={atBase} note="at base" />
      {forts.length > 0 && <Term value="+1" note="each fort" />}
    </p>
  );
}
