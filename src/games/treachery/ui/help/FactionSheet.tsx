import type { CSSProperties, ReactNode } from 'react';
import { counted } from 'turnhall/sdk';
import { FACTION_IDS, FACTIONS, type Faction } from '../../data/index.ts';
import { FACTION_STYLES } from '../art/emblems.ts';
import { FactionMark } from '../art/Marks.tsx';
import { POWERS } from './powers.ts';

interface FactionSheetProps {
  faction: Faction;
  advanced: boolean;
  children?: ReactNode;
}

export function FactionSheet({ faction, advanced, children }: FactionSheetProps): ReactNode {
  const { name, spice, freeRevivals } = FACTIONS[faction];
  const powers = POWERS[faction];
  return (
    <div className="treachery-sheet" style={{ '--house': FACTION_STYLES[faction].colour } as CSSProperties}>
      <div className="treachery-sheet-head">
        <FactionMark faction={faction} size={40} />
        <p>
          <b>{name}</b>
          {powers.motto}
        </p>
      </div>
      <ul>
        {powers.basic.map((power) => (
          <li key={power}>{power}</li>
        ))}
        <li>
          <b>As an ally:</b> {powers.ally}
        </li>
        {advanced &&
          powers.advanced.map((power) => (
            <li key={power}>
              <b>Advanced:</b> {power}
            </li>
          ))}
      </ul>
      <p className="th-hint">
        Starts with {spice} spice; {counted(freeRevivals, 'free revival')} a turn. {children}
      </p>
    </div>
  );
}

export function AllFactionSheets(): ReactNode {
  return (
    <div className="th-stack">
      {FACTION_IDS.map((faction) => (
        <FactionSheet key={faction} faction={faction} advanced />
      ))}
    </div>
  );
}
