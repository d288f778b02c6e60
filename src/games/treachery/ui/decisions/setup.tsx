import type { ReactNode } from 'react';
import { Button } from 'turnhall/kit';
import { type Faction, LEADERS, type Leader, type Location } from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { AskOf, Group } from '../../types/index.ts';
import { locationName } from '../../words/names.ts';
import { useDraft, useScreen } from '../context.ts';
import { Act, Counter, FactionOptions, LeaderOptions, Panel, someOf, TroopCounter } from '../controls.tsx';
import { FactionSheet } from '../help/FactionSheet.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { t } from '../text.ts';
import { OnTheMap } from './Destination.tsx';

export function PickFaction({ ask }: { ask: AskOf<'pickFaction'> }): ReactNode {
  const { view } = useScreen();
  const [faction, setFaction] = useDraft('faction', ask.factions[0]);
  return (
    <Panel
      title={t('setup.pickYourFaction')}
      buttons={<Act action={{ type: 'pickFaction', faction }}>{t('setup.play', { faction })}</Act>}
    >
      <FactionOptions label={t('setup.faction')} options={ask.factions} value={faction} onChange={setFaction} />
      <FactionSheet faction={faction} advanced={view.options.advanced} />
    </Panel>
  );
}

export function Predict({ ask }: { ask: AskOf<'predict'> }): ReactNode {
  const [faction, setFaction] = useDraft<Faction | undefined>('faction', undefined);
  const [turn, setTurn] = useDraft('turn', Math.ceil(ask.lastTurn / 2));
  return (
    <Panel
      title={t('setup.yourSecretPrediction')}
      hint={t('setup.ifThisFaction')}
      buttons={
        <Act action={faction ? { type: 'predict', faction, turn } : t('setup.pickFactionFirst')}>
          {t('setup.sealPrediction')}
        </Act>
      }
    >
      <FactionOptions label={t('setup.whoWillWin')} options={ask.factions} value={faction} onChange={setFaction} />
      <Counter label={t('setup.turn')} value={turn} min={1} max={ask.lastTurn} onChange={setTurn} />
    </Panel>
  );
}

export function PickTraitor({ ask }: { ask: AskOf<'pickTraitor'> }): ReactNode {
  const { me } = useScreen().view;
  const [leader, setLeader] = useDraft<Leader | undefined>('leader', undefined);
  const picked = leader && LEADERS[leader];
  return (
    <Panel
      title={t('setup.keepOneTraitor')}
      hint={t('setup.ifThisLeader')}
      buttons={
        <Act action={leader ? { type: 'pickTraitor', leader } : t('setup.pickLeaderFirst')}>
          {leader ? t('setup.keep', { leader: t(`leader.${leader}`) }) : t('setup.keepTraitor')}
        </Act>
      }
    >
      <LeaderOptions label={t('setup.traitor')} options={ask.leaders} value={leader} onChange={setLeader} />
      {picked && (
        <p className="th-hint">
          {picked.faction === me ? t('setup.oneOf') : t('setup.fightsFor', { faction: picked.faction })}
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
    label: (at) => t('setup.placeIn', { place: locationName(at) }),
    onPick: add,
  });

  const filled = groups.filter((group) => sizeOf(group) > 0);
  return (
    <Panel
      title={t('setup.placeTitle', { count: ask.count })}
      hint={t('setup.sietchTabr')}
      buttons={
        <>
          {groups.length > 0 && <Button onClick={() => setGroups([])}>{t('setup.startAgain')}</Button>}
          <Act action={left === 0 ? { type: 'placeForces', groups: filled } : t('setup.stillToPlace', { left })}>
            {t('setup.placeButton')}
          </Act>
        </>
      }
    >
      {groups.map((group) => (
        <TroopCounter
          key={group.at}
          label={(forces) => t('setup.forcesIn', { forces, place: locationName(group.at) })}
          available={{ ordinary: ask.count, elite: ask.maxElite - placed.elite + group.elite }}
          max={left + sizeOf(group)}
          value={group}
          onChange={(troops) => setGroups(groups.map((other) => (other === group ? { ...group, ...troops } : other)))}
        />
      ))}
      {left > 0 && <OnTheMap>{t('setup.toPlacePick', { left })}</OnTheMap>}
    </Panel>
  );
}
