import type { ReactNode } from 'react';
import { SECTORS } from '../../data/index.ts';
import type { AskOf } from '../../types/index.ts';
import { locationName } from '../../words/names.ts';
import { useDraft, useScreen } from '../context.ts';
import { Act, Counter, Panel, Pass } from '../controls.tsx';
import { t } from '../text.ts';
import { Hold, Pause } from './pauses.tsx';

export function DialStorm({ ask }: { ask: AskOf<'dialStorm'> }): ReactNode {
  const { storm } = useScreen().view;
  const [dial, setDial] = useDraft('dial', Math.round((ask.min + ask.max) / 2));
  const sectorAt = (other: number): number => ((storm ?? 0) + dial + other) % SECTORS;
  return (
    <Panel
      title={t('storm.dialStorm')}
      hint={
        storm === null
          ? t('storm.youAndOne')
          : t('storm.anotherPlayersSecret', {
              near: sectorAt(ask.min),
              middle: sectorAt(ask.min + 1),
              far: sectorAt(ask.max),
            })
      }
      buttons={<Act action={{ type: 'dialStorm', dial }}>{t('storm.sealDial')}</Act>}
    >
      <Counter
        label={t('storm.sectors')}
        note={t('storm.range', { min: ask.min, max: ask.max })}
        value={dial}
        min={ask.min}
        max={ask.max}
        onChange={setDial}
      />
    </Panel>
  );
}

export function WeatherControl({ ask }: { ask: AskOf<'weatherControl'> }): ReactNode {
  const { view, choices, act } = useScreen();
  const { storm, stormDistance } = view;
  const [distance, setDistance] = useDraft('distance', stormDistance ?? 0);
  if (!ask.playable) return <Pause about={t('storm.weatherControlMay')} />;
  return (
    <Panel
      title={t('storm.playWeatherControl')}
      hint={t('storm.stormIsAbout', { distance: stormDistance ?? 0 })}
      buttons={
        <>
          <Hold />
          <Pass>{t('storm.keepIt')}</Pass>
          <Act action={{ type: 'weatherControl', distance }}>{t('storm.playIt')}</Act>
        </>
      }
    >
      <Counter
        label={t('storm.sectors')}
        note={t('storm.stopsIn', { sector: ((storm ?? 0) + distance) % SECTORS })}
        value={distance}
        max={ask.max}
        onChange={(sectors) => {
          setDistance(sectors);
          if (choices?.free.hold) void act({ type: 'hold' });
        }}
      />
    </Panel>
  );
}

export function FamilyAtomics({ ask }: { ask: AskOf<'familyAtomics'> }): ReactNode {
  if (!ask.playable) return <Pause about={t('storm.familyAtomicsMay')} />;
  return (
    <Panel
      title={t('storm.playFamilyAtomics')}
      hint={t('storm.everyoneOnWall', { text: t(`kind.${'family-atomics'}.text`) })}
      buttons={
        <>
          <Hold />
          <Pass>{t('storm.keepIt')}</Pass>
          <Act tone="danger" action={{ type: 'familyAtomics' }}>
            {t('storm.destroyWall')}
          </Act>
        </>
      }
    />
  );
}

export function StormLosses({ ask }: { ask: AskOf<'stormLosses'> }): ReactNode {
  const [elite, setElite] = useDraft('elite', ask.minElite);
  return (
    <Panel
      title={t('storm.stormLosses')}
      hint={t('storm.stormTakesForce', { count: ask.count, place: locationName(ask.at) })}
      buttons={<Act action={{ type: 'stormLosses', elite }}>{t('storm.takeLosses')}</Act>}
    >
      <Counter label={t('storm.fedaykin')} value={elite} min={ask.minElite} max={ask.maxElite} onChange={setElite} />
    </Panel>
  );
}
