import type { ReactNode } from 'react';
import { plainText } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import { type Location, POLAR_SINK, type Territory } from '../../data/index.ts';
import type { AskOf } from '../../types/index.ts';
import { locationName, territoryName } from '../../words/names.ts';
import { toggled, useDraft } from '../context.ts';
import { Act, Panel, Pass } from '../controls.tsx';
import { territoryPicking } from '../map/Chart.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { t } from '../text.ts';
import { Destination, OnTheMap } from './Destination.tsx';

/** Where a single Bene Gesserit force goes. It starts on the Polar Sink, where that is allowed. */
function useOneForce(locations: Location[]): [Location, ReactNode] {
  const [at, setAt] = useDraft('at', locations.includes(POLAR_SINK) ? POLAR_SINK : locations[0]);
  usePickOnMap({
    places: locations,
    selected: [at],
    ghosts: [{ at, ordinary: 1, elite: 0 }],
    label: (place) => t('advisors.sendForce', { place: locationName(place) }),
    onPick: setAt,
  });
  return [
    at,
    locations.length > 1 && (
      <>
        <Destination at={at} among={locations} ask="" onChange={setAt} />
        <OnTheMap>{t('advisors.orPickAnother')}</OnTheMap>
      </>
    ),
  ];
}

export function PlaceAdvisor({ ask }: { ask: AskOf<'placeAdvisor'> }): ReactNode {
  const [at, controls] = useOneForce(ask.locations);
  return (
    <Panel
      title={t('advisors.placeYourFirst')}
      hint={t('advisors.besideAnotherFaction')}
      buttons={<Act action={{ type: 'placeAdvisor', at }}>{t('advisors.placeForce')}</Act>}
    >
      {controls}
    </Panel>
  );
}

export function Accompany({ ask }: { ask: AskOf<'accompany'> }): ReactNode {
  const [to, controls] = useOneForce(ask.locations);
  return (
    <Panel
      title={t('advisors.accompanyShipment')}
      hint={t('advisors.oneOf', { mayAdvise: ask.locations.length > 1 })}
      buttons={
        <>
          <Pass>{t('advisors.decline')}</Pass>
          <Act action={{ type: 'accompany', to }}>{t('advisors.send1Force')}</Act>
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
    territoryPicking(ask.territories, territories, 'fight', (id) => setTerritories(toggled(territories, id))),
  );
  return (
    <Panel
      title={t('advisors.turnAdvisorsInto')}
      hint={t('advisors.fightersHoldGround')}
      buttons={
        <>
          <Pass>{t('advisors.stayAdvisors')}</Pass>
          <Act action={territories.length > 0 ? { type: 'declare', territories } : t('advisors.pickTerritory')}>
            {t('advisors.declareFighters')}
          </Act>
        </>
      }
    >
      <OnTheMap>{plainText(listOf(territories.map(territoryName), 'unit')) || t('advisors.pickAnyLit')}</OnTheMap>
    </Panel>
  );
}

export function Intrusion({ ask }: { ask: AskOf<'intrusion'> }): ReactNode {
  return (
    <Panel
      title={t('advisors.rivalEnters', { territory: t(`territory.${ask.territory}`) })}
      hint={t('advisors.yourFightersThere')}
      buttons={
        <>
          <Pass>{t('advisors.stayAndFight')}</Pass>
          <Act action={{ type: 'flip' }}>{t('advisors.becomeAdvisors')}</Act>
        </>
      }
    />
  );
}
