import type { ReactNode } from 'react';
import { Button } from 'turnhall/kit';
import { LOCATIONS, type Location, locationName, TERRITORIES, type Territory, territoryOf } from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { Group, Troops } from '../../types.ts';
import { useDraft } from '../context.ts';
import { TroopCounter } from '../controls.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { Destination, OnTheMap } from './Destination.tsx';

interface Route {
  /** "Move", "Ride", "Ship". */
  verb: string;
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
          label: (at) => `${verb} to ${locationName(at)}`,
          onPick: setTo,
        }
      : {
          places: sources.map(({ at }) => at),
          selected: here.map(({ at }) => at),
          label: (at) => `${verb} from ${locationName(at)}`,
          onPick: (at) => setOrigin(territoryOf(at)),
        },
  );

  function startAgain(): void {
    setOrigin(null);
    setTo(null);
  }

  if (!origin) {
    const missing = 'Pick your forces on the map';
    return { from, to, count, missing, controls: <OnTheMap>{missing}</OnTheMap> };
  }
  const noEnd = !to && !offWorld ? 'Pick a lit place on the map' : null;
  return {
    from,
    to,
    count,
    missing: noEnd ?? (count === 0 ? 'Take at least 1 force' : null),
    controls: (
      <>
        <div className="treachery-counter">
          <span>
            From <b>{TERRITORIES[origin].name}</b>
          </span>
          {origins.length > 1 && (
            <Button size="small" onClick={startAgain}>
              Other forces
            </Button>
          )}
        </div>
        {!offWorld && <Destination at={to} among={reach} ask="Now pick a lit place to go to" onChange={setTo} />}
        {!noEnd &&
          able.map((source) => (
            <TroopCounter
              key={source.at}
              label={here.length > 1 ? `from sector ${LOCATIONS[source.at].sector}` : 'to take'}
              available={source}
              value={taken(source)}
              onChange={(next) => setCounts({ ...counts, [source.at]: next })}
            />
          ))}
      </>
    ),
  };
}
