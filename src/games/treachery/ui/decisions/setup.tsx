import type { ReactNode } from 'react';
import { Button } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import { FACTIONS, type Faction, LEADERS, type Leader, type Location, locationName } from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { AskOf, Group } from '../../types.ts';
import { useDraft, useScreen } from '../context.ts';
import { Act, Counter, FactionOptions, LeaderOptions, Panel, someOf, TroopCounter } from '../controls.tsx';
import { FactionSheet } from '../help/FactionSheet.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { OnTheMap } from './Destination.tsx';

export function PickFaction({ ask }: { ask: AskOf<'pickFaction'> }): ReactNode {
  const { view } = useScreen();
  const [faction, setFaction] = useDraft('faction', ask.factions[0]);
  return (
    <Panel
      title="Pick your faction"
      buttons={<Act action={{ type: 'pickFaction', faction }}>Play the {FACTIONS[faction].name}</Act>}
    >
      <FactionOptions label="Faction" options={ask.factions} value={faction} onChange={setFaction} />
      <FactionSheet faction={faction} advanced={view.options.advanced} />
    </Panel>
  );
}

export function Predict({ ask }: { ask: AskOf<'predict'> }): ReactNode {
  const [faction, setFaction] = useDraft<Faction | undefined>('faction', undefined);
  const [turn, setTurn] = useDraft('turn', Math.ceil(ask.lastTurn / 2));
  return (
    <Panel
      title="Your secret prediction"
      hint="If this faction wins by strongholds on this very turn, you win alone instead."
      buttons={
        <Act action={faction ? { type: 'predict', faction, turn } : 'Pick a faction first'}>Seal the prediction</Act>
      }
    >
      <FactionOptions label="Who will win" options={ask.factions} value={faction} onChange={setFaction} />
      <Counter label="Turn" value={turn} min={1} max={ask.lastTurn} onChange={setTurn} />
    </Panel>
  );
}

export function PickTraitor({ ask }: { ask: AskOf<'pickTraitor'> }): ReactNode {
  const { me } = useScreen().view;
  const [leader, setLeader] = useDraft<Leader | undefined>('leader', undefined);
  const picked = leader && LEADERS[leader];
  return (
    <Panel
      title="Keep one traitor"
      hint="If this leader ever fights against you, you win that battle outright. A rival’s strong leader is the best catch."
      buttons={
        <Act action={leader ? { type: 'pickTraitor', leader } : 'Pick a leader first'}>
          Keep {picked?.name ?? 'a traitor'}
        </Act>
      }
    >
      <LeaderOptions label="Traitor" options={ask.leaders} value={leader} onChange={setLeader} />
      {picked && (
        <p className="th-hint">
          {picked.faction === me
            ? 'One of your own: you will only know that this leader is safe.'
            : `Fights for the ${FACTIONS[picked.faction].name}.`}
        </p>
      )}
    </Panel>
  );
}

export function PlaceForces({ ask }: { ask: AskOf<'placeForces'> }): ReactNode {
  const [groups, setGroups] = useDraft<Group[]>('groups', []);
  const placed = totalOf(groups);
  const left = ask.count - sizeOf(placed);

  function add(at: Location): void {
    if (groups.some((group) => group.at === at)) return;
    setGroups([...groups, { at, ...someOf({ ordinary: left, elite: ask.maxElite - placed.elite }, left) }]);
  }
  usePickOnMap({
    places: ask.locations,
    selected: groups.map(({ at }) => at),
    ghosts: groups,
    label: (at) => `Place forces in ${locationName(at)}`,
    onPick: add,
  });

  const filled = groups.filter((group) => sizeOf(group) > 0);
  return (
    <Panel
      title={`Place ${ask.count} forces`}
      hint="Sietch Tabr is a stronghold. To spread out, lower a number and pick another place."
      buttons={
        <>
          {groups.length > 0 && <Button onClick={() => setGroups([])}>Start again</Button>}
          <Act
            action={left === 0 ? { type: 'placeForces', groups: filled } : `${counted(left, 'force')} still to place`}
          >
            Place forces
          </Act>
        </>
      }
    >
      {groups.map((group) => (
        <TroopCounter
          key={group.at}
          label={`in ${locationName(group.at)}`}
          available={{ ordinary: ask.count, elite: ask.maxElite - placed.elite + group.elite }}
          max={left + sizeOf(group)}
          value={group}
          onChange={(troops) => setGroups(groups.map((other) => (other === group ? { ...group, ...troops } : other)))}
        />
      ))}
      {left > 0 && <OnTheMap>{`${left} to place: pick a lit place on the map`}</OnTheMap>}
    </Panel>
  );
}
