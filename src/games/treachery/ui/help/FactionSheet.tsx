import type { CSSProperties, ReactNode } from 'react';
import { FACTION_IDS, FACTIONS, type Faction } from '../../data/index.ts';
import { FACTION_STYLES } from '../art/emblems.ts';
import { FactionMark } from '../art/Marks.tsx';
import { rich, t } from '../text.ts';

interface FactionSheetProps {
  faction: Faction;
  advanced: boolean;
  children?: ReactNode;
}

export function FactionSheet({ faction, advanced, children }: FactionSheetProps): ReactNode {
  const { spice, freeRevivals } = FACTIONS[faction];

  return (
    <div className="treachery-sheet" style={{ '--house': FACTION_STYLES[faction].colour } as CSSProperties}>
      <div className="treachery-sheet-head">
        <FactionMark faction={faction} size={40} />
        <p>
          <b>{t(`faction.${faction}`)}</b>
          {t(`powers.${faction}.motto`)}
        </p>
      </div>
      <ul>
        {rich(`powers.${faction}.basic`, { item: (power) => <li>{power}</li> })}
        <li>
          <b>{t('factionSheet.asAlly')}</b> {t(`powers.${faction}.ally`)}
        </li>
        {advanced &&
          rich(`powers.${faction}.advanced`, {
            item: (power) => (
              <li>
                <b>{t('factionSheet.advanced')}</b> {<span>{power}</span>}
              </li>
            ),
          })}
      </ul>
      <p className="th-hint">
        {t('factionSheet.startsWithSpice', { spice, freeRevivals })} {children}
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
