import type { ReactNode } from 'react';
import { Button } from 'turnhall/kit';
import { LOCATIONS, type Location, type Territory, territoryOf } from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { Group, Troops } from '../../types/index.ts';
import { locationName } from '../../words/names.ts';
import { useDraft } from '../context.ts';
import { TroopCounter } from '../controls.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { rich, t } from '../text.ts';
import { Destination, OnTheMap } from './Destination.tsx';

interface Route {
  verb: 'move' | 'ride' | 'ship';
  sources: readonly (Group & { reach: readonly Location[] })[];
  /** Forces that go back to the reserves need no destination. */
  offWorld?: boolean;
  price?(count: number, to: Location): number;
}

interface Journey {
  from: Group[];
  to: Location | null;
  count: number;
  /** What is still to be chosen, if anything. */
  missing: string | null;
  controls: ReactNode;
}

/** Forces taken from one territory to one place, both picked on the map: a move, a ride or a Guild crossing. */
export function useJourney({ verb, sources, offWorld = false, price }: Route): Journey {
  const [pickedOrigin, setOrigin] = useDraft<Territory | null>('origin', null);
  const [pickedEnd, setTo] = useDraft<Location | null>('end', null);
  const [counts, setCounts] = useDraft<Partial<Record<Location, Troops>>>('counts', {});

  const origins = [...new Set(sources.map(({ at }) => territoryOf(at)))];
  const origin = origins.length === 1 ? origins[0] : origins.find((other) => other === pickedOrigin);
  const here = sources.filter(({ at }) => territoryOf(at) === origin);
  const reach = [...new Set(here.flatMap((source) => source.reach))];
  const to = reach.find((at) => at === pickedEnd) ?? null;
  const able = here.filter((source) => !to || source.reach.includes(to));
  const taken = ({ at, ordinary, elite }: Group): Group => ({ at, ordinary, elite, ...counts[at] });
  const from = able.map(taken).filter((group) => sizeOf(group) > 0);
  const troops = totalOf(from);
  const count = sizeOf(troops);

  usePickOnMap(
    origin && !offWorld
      ? {
          places: reach,
          selected: to ? [to] : [],
          from: able.map(({ at }) => at),
          ghosts: to ? [{ at: to, ...troops, price: price?.(count, to) }] : [],
          label: (at) => t('journey.to', { verb, place: locationName(at) }),
          onPick: setTo,
        }
      : {
          places: sources.map(({ at }) => at),
          selected: here.map(({ at }) => at),
          label: (at) => t('journey.from', { verb, place: locationName(at) }),
          onPick: (at) => setOrigin(territoryOf(at)),
        },
  );

  function startAgain(): void {
    setOrigin(null);
    setTo(null);
  }

  if (!origin) {
    const missing = t('journey.pickYourForces');
    return { from, to, count, missing, controls: <OnTheMap>{missing}</OnTheMap> };
  }
  const noEnd = !to && !offWorld ? t('journey.pickLitPlace') : null;
  return {
    from,
    to,
    count,
    missing: noEnd ?? (count === 0 ? t('journey.takeAtLeast') : null),
    controls: (
      <>
        <div className="treachery-counter">
          <span>{rich('journey.origin', { territory: t(`territory.${origin}`) })}</span>
          {origins.length > 1 && (
            <Button size="small" onClick={startAgain}>
              {t('journey.otherForces')}
            </Button>
          )}
        </div>
        {!offWorld && <Destination at={to} among={reach} ask={t('journey.nowPickLit')} onChange={setTo} />}
        {!noEnd &&
          able.map((source) => (
            <TroopCounter
              key={source.at}
              label={(forces) =>
                here.length > 1
                  ? t('journey.fromSector', { forces, sector: LOCATIONS[source.at].sector ?? 0 })
                  : t('journey.toTake', { forces })
              }
              available={source}
              value={taken(source)}
              onChange={(next) => setCounts({ ...counts, [source.at]: next })}
            />
          ))}
      </>
    ),
  };
}
