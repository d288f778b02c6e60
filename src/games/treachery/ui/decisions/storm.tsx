import type { ReactNode } from 'react';
import { counted } from 'turnhall/sdk';
import { KINDS, locationName, SECTORS } from '../../data/index.ts';
import type { AskOf } from '../../types.ts';
import { useDraft, useScreen } from '../context.ts';
import { Act, Counter, Panel, Pass } from '../controls.tsx';
import { Hold, Pause } from './pauses.tsx';

export function DialStorm({ ask }: { ask: AskOf<'dialStorm'> }): ReactNode {
  const { storm } = useScreen().view;
  const [dial, setDial] = useDraft('dial', Math.round((ask.min + ask.max) / 2));
  const sectorAt = (other: number): number => ((storm ?? 0) + dial + other) % SECTORS;
  return (
    <Panel
      title="Dial the storm"
      hint={
        storm === null
          ? 'You and one other player dial in secret. The sum places the first storm, and so decides who plays first.'
          : `Another player’s secret dial is added to yours. The storm will stop in sector ${sectorAt(ask.min)}, ${sectorAt(ask.min + 1)} or ${sectorAt(ask.max)}.`
      }
      buttons={<Act action={{ type: 'dialStorm', dial }}>Seal the dial</Act>}
    >
      <Counter
        label="Sectors"
        note={`${ask.min} to ${ask.max}`}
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
  if (!ask.playable) return <Pause about="Weather Control may be played now." />;
  return (
    <Panel
      title="Play Weather Control?"
      hint={`The storm is about to move ${counted(stormDistance ?? 0, 'sector')}. Your card sets the distance instead.`}
      buttons={
        <>
          <Hold />
          <Pass>Keep it</Pass>
          <Act action={{ type: 'weatherControl', distance }}>Play it</Act>
        </>
      }
    >
      <Counter
        label="Sectors"
        note={`stops in ${((storm ?? 0) + distance) % SECTORS}`}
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
  if (!ask.playable) return <Pause about="Family Atomics may be played now." />;
  return (
    <Panel
      title="Play Family Atomics?"
      hint={`${KINDS['family-atomics'].text} Everyone on the wall dies.`}
      buttons={
        <>
          <Hold />
          <Pass>Keep it</Pass>
          <Act tone="danger" action={{ type: 'familyAtomics' }}>
            Destroy the wall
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
      title="Storm losses"
      hint={`The storm takes ${counted(ask.count, 'force')} in ${locationName(ask.at)}. How many of them are Fedaykin?`}
      buttons={<Act action={{ type: 'stormLosses', elite }}>Take the losses</Act>}
    >
      <Counter label="Fedaykin" value={elite} min={ask.minElite} max={ask.maxElite} onChange={setElite} />
    </Panel>
  );
}
