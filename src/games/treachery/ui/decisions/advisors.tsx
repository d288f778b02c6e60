import type { ReactNode } from 'react';
import { type Location, locationName, POLAR_SINK, TERRITORIES, type Territory } from '../../data/index.ts';
import type { AskOf } from '../../types.ts';
import { toggled, useDraft } from '../context.ts';
import { Act, Panel, Pass } from '../controls.tsx';
import { territoryPicking } from '../map/Chart.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { Destination, OnTheMap } from './Destination.tsx';

/** Where a single Bene Gesserit force goes. It starts on the Polar Sink, where that is allowed. */
function useOneForce(locations: Location[]): [Location, ReactNode] {
  const [at, setAt] = useDraft('at', locations.includes(POLAR_SINK) ? POLAR_SINK : locations[0]);
  usePickOnMap({
    places: locations,
    selected: [at],
    ghosts: [{ at, ordinary: 1, elite: 0 }],
    label: (place) => `Send a force to ${locationName(place)}`,
    onPick: setAt,
  });
  return [
    at,
    locations.length > 1 && (
      <>
        <Destination at={at} among={locations} ask="" onChange={setAt} />
        <OnTheMap>Or pick another lit place on the map</OnTheMap>
      </>
    ),
  ];
}

export function PlaceAdvisor({ ask }: { ask: AskOf<'placeAdvisor'> }): ReactNode {
  const [at, controls] = useOneForce(ask.locations);
  return (
    <Panel
      title="Place your first force"
      hint="Beside another faction it is a peaceful advisor. Alone, it is a fighter."
      buttons={<Act action={{ type: 'placeAdvisor', at }}>Place the force</Act>}
    >
      {controls}
    </Panel>
  );
}

export function Accompany({ ask }: { ask: AskOf<'accompany'> }): ReactNode {
  const [to, controls] = useOneForce(ask.locations);
  return (
    <Panel
      title="Accompany the shipment?"
      hint={`One of your reserves travels for free to the Polar Sink${ask.locations.length > 1 ? ', or with the shipment as an advisor' : ''}.`}
      buttons={
        <>
          <Pass>Decline</Pass>
          <Act action={{ type: 'accompany', to }}>Send 1 force</Act>
        </>
      }
    >
      {controls}
    </Panel>
  );
}

export function Declare({ ask }: { ask: AskOf<'declare'> }): ReactNode {
  const [territories, setTerritories] = useDraft<Territory[]>('territories', []);
  usePickOnMap(
    territoryPicking(ask.territories, territories, 'Fight in', (id) => setTerritories(toggled(territories, id))),
  );
  return (
    <Panel
      title="Turn advisors into fighters?"
      hint="Fighters hold ground and collect spice, and must battle whoever is there."
      buttons={
        <>
          <Pass>Stay advisors</Pass>
          <Act action={territories.length > 0 ? { type: 'declare', territories } : 'Pick a territory on the map first'}>
            Declare fighters
          </Act>
        </>
      }
    >
      <OnTheMap>
        {territories.map((id) => TERRITORIES[id].name).join(', ') || 'Pick any lit territories on the map'}
      </OnTheMap>
    </Panel>
  );
}

export function Intrusion({ ask }: { ask: AskOf<'intrusion'> }): ReactNode {
  return (
    <Panel
      title={`A rival enters ${TERRITORIES[ask.territory].name}`}
      hint="Your fighters there may become advisors and avoid the battle. They would no longer hold the territory."
      buttons={
        <>
          <Pass>Stay and fight</Pass>
          <Act action={{ type: 'flip' }}>Become advisors</Act>
        </>
      }
    />
  );
}
