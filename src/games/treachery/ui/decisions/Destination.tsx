import { type ReactNode, useEffect, useRef } from 'react';
import { LOCATIONS, type Location, TERRITORIES, territoryOf } from '../../data/index.ts';
import { useScreen } from '../context.ts';
import { Options } from '../controls.tsx';
import { describePlace } from '../map/describe.ts';
import { t } from '../text.ts';

function focusMap(): void {
  document.querySelector<SVGGElement>('.treachery-targets [tabindex="0"]')?.focus();
}

/** Tells the player to pick on the map. Pressing it moves the focus there. */
export function OnTheMap({ children }: { children: string }): ReactNode {
  return (
    <button type="button" className="treachery-to-map" onClick={focusMap}>
      {children}
      <span className="treachery-keys">{t('destination.enterGoes')}</span>
    </button>
  );
}

interface DestinationProps {
  at: Location | null;
  among: readonly Location[];
  /** What to say until a place has been picked. */
  ask: string;
  onChange(at: Location): void;
}

/** The place picked on the map, what is there, and its other sectors in case a tap hit the wrong one. */
export function Destination({ at, among, ask, onChange }: DestinationProps): ReactNode {
  const { view } = useScreen();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (at && document.activeElement?.matches('.th-target:focus-visible')) box.current?.focus();
  }, [at]);
  if (!at) return <OnTheMap>{ask}</OnTheMap>;

  const { locations } = TERRITORIES[territoryOf(at)];
  return (
    <div ref={box} tabIndex={-1} className="treachery-destination">
      <b>{t(`territory.${territoryOf(at)}`)}</b>
      {locations.length > 1 && (
        <Options
          label={t('destination.sector')}
          options={locations.filter((other) => among.includes(other))}
          value={at}
          onChange={onChange}
          show={(other) =>
            other === at
              ? t('destination.sectorNumber', { sector: LOCATIONS[other].sector ?? 0 })
              : LOCATIONS[other].sector
          }
        />
      )}
      <p className="th-hint">{describePlace(view, at)}</p>
    </div>
  );
}
