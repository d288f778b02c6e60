import type { ReactNode } from 'react';
import { FACTIONS, TERRITORIES, type Territory } from '../../data/index.ts';
import type { AskOf } from '../../types.ts';
import { FactionName } from '../art/Marks.tsx';
import { useDraft, useScreen } from '../context.ts';
import { Act, Panel, Pass } from '../controls.tsx';
import { territoryPicking } from '../map/Chart.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { OnTheMap } from './Destination.tsx';

export function PlaceWorm({ ask }: { ask: AskOf<'placeWorm'> }): ReactNode {
  const [territory, setTerritory] = useDraft<Territory | null>('territory', null);
  usePickOnMap(territoryPicking(ask.territories, [territory], 'Send the worm to', setTerritory));
  return (
    <Panel
      title="Another worm"
      hint="You may send it to any sand territory. It devours the spice and your rivals there, and you may ride it."
      buttons={
        <>
          <Pass>Leave it</Pass>
          <Act action={territory ? { type: 'placeWorm', territory } : 'Pick a territory on the map first'}>
            Send it{territory && ` to ${TERRITORIES[territory].name}`}
          </Act>
        </>
      }
    >
      {!territory && <OnTheMap>Pick a lit territory on the map</OnTheMap>}
    </Panel>
  );
}

export function SpareAlly({ ask }: { ask: AskOf<'spareAlly'> }): ReactNode {
  return (
    <Panel
      title="Spare your ally?"
      hint={`The worm is about to devour the ${FACTIONS[ask.ally].name} in ${TERRITORIES[ask.territory].name}.`}
      buttons={
        <>
          <Pass>Let it feed</Pass>
          <Act action={{ type: 'spareAlly' }}>Spare them</Act>
        </>
      }
    />
  );
}

export function Nexus({ ask }: { ask: AskOf<'nexus'> }): ReactNode {
  const { view } = useScreen();
  const open = view.stormOrder.filter((faction) => ask.offerTo.includes(faction) || ask.withdrawFrom.includes(faction));
  return (
    <Panel
      title={ask.mayLeave ? 'Keep your alliance?' : 'Choose an ally, or none'}
      hint="Allies need 4 strongholds between them, win together and share their powers."
      buttons={
        <>
          {ask.mayLeave && (
            <Act tone="danger" action={{ type: 'leaveAlliance' }}>
              Leave the alliance
            </Act>
          )}
          <Pass tone="primary">I am done</Pass>
        </>
      }
    >
      {open.map((to) => {
        const offered = ask.withdrawFrom.includes(to);
        const suitor = ask.suitors.includes(to);
        const verb = offered ? 'Withdraw' : suitor ? 'Accept' : 'Offer';
        return (
          <div key={to} className="treachery-counter">
            <FactionName faction={to} />
            <Act
              size="small"
              tone={suitor ? 'primary' : 'plain'}
              aria-label={`${verb} an alliance with the ${FACTIONS[to].name}`}
              action={{ type: offered ? 'withdrawOffer' : 'offerAlliance', to }}
            >
              {verb}
            </Act>
          </div>
        );
      })}
    </Panel>
  );
}
