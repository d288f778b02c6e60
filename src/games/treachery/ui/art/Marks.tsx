import type { ReactNode } from 'react';
import { Explain } from 'turnhall/kit';
import type { Faction } from '../../data/index.ts';
import { t } from '../text.ts';
import { FACTION_STYLES } from './emblems.ts';

export function FactionMark({ faction, size = '1.3em' }: { faction: Faction; size?: number | string }): ReactNode {
  const { colour, emblem } = FACTION_STYLES[faction];
  return (
    <svg className="treachery-mark" viewBox="-5 -5 34 34" width={size} height={size} aria-hidden="true">
      <circle cx={12} cy={12} r={16} fill={colour} stroke="#fff6" strokeWidth={1.5} />
      <path d={emblem} fill="#fff" />
    </svg>
  );
}

export function FactionName({ faction }: { faction: Faction }): ReactNode {
  return (
    <b className="treachery-faction">
      <FactionMark faction={faction} /> {t(`faction.${faction}`)}
    </b>
  );
}

/** Filled shapes on a 24 by 24 grid. */
export const SIGNS = {
  spice: 'M1 20c4-1 7-9 11-9s7 8 11 9c-6 2-16 2-22 0zM12 2l2 3-2 3-2-3zM6 7l1.5 2L6 11 4.5 9zM18 7l1.5 2-1.5 2-1.5-2z',
  reserves: 'M3 7c0-5 18-5 18 0s-18 5-18 0zM3 10c3 4 15 4 18 0v3c-3 4-15 4-18 0zM3 15c3 4 15 4 18 0v3c-3 5-15 5-18 0z',
  tanks: 'M6 18V8a6 6 0 0 1 12 0v10zM4 19.5h16V22H4zM12 6a2 2 0 0 0 0 4 2 2 0 0 0 0-4zM9.5 11l1 5h3l1-5z',
  cards: 'M9 2h11v17H9zM7.5 4.5v16H16v1l-9.5 1.5L3 5.5z',
  stronghold: 'M3 21V5h4v3h3V3h4v5h3V5h4v16h-6v-4a3 3 0 0 0-6 0v4z',
  elite: 'M12 1l3.2 7.2 7.8.8-5.8 5.3 1.6 7.7-6.8-4-6.8 4 1.6-7.7L1 9l7.8-.8z',
};

export function Sign({ name }: { name: keyof typeof SIGNS }): ReactNode {
  return (
    <svg className={`treachery-sign is-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[name]} />
    </svg>
  );
}

interface CountProps {
  sign: keyof typeof SIGNS;
  /** The whole fact in words, for a screen reader and for whoever points at it. */
  meaning: string;
  children: ReactNode;
}

export function Count({ sign, meaning, children }: CountProps): ReactNode {
  return (
    <Explain text={meaning} focusable={false} className={`treachery-count is-${sign}`}>
      <Sign name={sign} />
      <span aria-hidden="true">{children}</span>
      <span className="th-unseen">{meaning}</span>
    </Explain>
  );
}
